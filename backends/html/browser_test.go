//go:build external

package html

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// browser drives one tab of a headless Chromium by the DevTools protocol, over
// pipes. Its clicks and keys take the same way as a person's.
type browser struct {
	t        *testing.T
	commands *os.File
	messages *bufio.Reader
	session  string
	lastID   int

	requests []string // every URL asked for
	problems []string // exceptions, and all that reached the console
}

type params = map[string]any

func openBrowser(t *testing.T, url string) *browser {
	t.Helper()
	theirCommands, commands, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	messages, theirMessages, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	// The sandbox is unavailable in containers, and the browser itself stays off the network.
	chromium := exec.Command("chromium", "--headless", "--no-sandbox", "--disable-gpu", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir(),
		"--disable-background-networking", "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "about:blank")
	chromium.ExtraFiles = []*os.File{theirCommands, theirMessages}
	if err := chromium.Start(); err != nil {
		t.Fatal(err)
	}
	theirCommands.Close()
	theirMessages.Close()
	t.Cleanup(func() {
		commands.Close() // which ends the browser
		stuck := time.AfterFunc(10*time.Second, func() { _ = chromium.Process.Kill() })
		_ = chromium.Wait()
		stuck.Stop()
		messages.Close()
	})
	if err := messages.SetReadDeadline(time.Now().Add(2 * time.Minute)); err != nil {
		t.Fatal(err)
	}

	b := &browser{t: t, commands: commands, messages: bufio.NewReader(messages)}
	tab := b.call("Target.createTarget", params{"url": "about:blank"})["targetId"]
	b.session = b.call("Target.attachToTarget", params{"targetId": tab, "flatten": true})["sessionId"].(string)
	for _, domain := range []string{"Page", "Runtime", "Log", "Network"} {
		b.call(domain+".enable", params{})
	}
	b.call("Emulation.setDeviceMetricsOverride", params{"width": 1400, "height": 900, "deviceScaleFactor": 1, "mobile": false})
	b.call("Page.navigate", params{"url": url})
	b.eval(`new Promise((done) => document.readyState === "complete" ? done() : addEventListener("load", () => done()))`)
	return b
}

// call sends a command and returns its result, noting the events that come first.
func (b *browser) call(method string, arguments params) params {
	b.t.Helper()
	b.lastID++
	command := params{"id": b.lastID, "method": method, "params": arguments}
	if b.session != "" {
		command["sessionId"] = b.session
	}
	encoded, _ := json.Marshal(command)
	if _, err := b.commands.Write(append(encoded, 0)); err != nil {
		b.t.Fatal(err)
	}
	for {
		text, err := b.messages.ReadString(0)
		if err != nil {
			b.t.Fatalf("%s: %v", method, err)
		}
		var message struct {
			ID                    int
			Method                string
			Params, Result, Error params
		}
		if err := json.Unmarshal([]byte(strings.TrimSuffix(text, "\x00")), &message); err != nil || message.Error != nil {
			b.t.Fatalf("%s: %s", method, text)
		}
		switch message.Method {
		case "Network.requestWillBeSent":
			b.requests = append(b.requests, message.Params["request"].(params)["url"].(string))
		case "Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded":
			b.problems = append(b.problems, text)
		}
		if message.ID == b.lastID {
			return message.Result
		}
	}
}

func (b *browser) eval(expression string) any {
	b.t.Helper()
	result := b.call("Runtime.evaluate", params{"expression": expression, "returnByValue": true, "awaitPromise": true})
	if result["exceptionDetails"] != nil {
		b.t.Fatalf("%s: %v", expression, result["exceptionDetails"])
	}
	return result["result"].(params)["value"]
}

// want checks the value of a JavaScript expression, as Go prints it.
func (b *browser) want(expression, want string) {
	b.t.Helper()
	if got := fmt.Sprint(b.eval(expression)); got != want {
		b.t.Errorf("%s = %q, want %q", expression, got, want)
	}
}

// drag presses in the middle of an element and lets go this far to the right.
func (b *browser) drag(selector string, distance float64) {
	b.t.Helper()
	at := b.eval(fmt.Sprintf(`((r) => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())`, selector)).([]any)
	x := at[0].(float64)
	for _, event := range []string{"mousePressed", "mouseMoved", "mouseReleased"} {
		b.call("Input.dispatchMouseEvent", params{"type": event, "x": x, "y": at[1], "button": "left", "clickCount": 1})
		x = at[0].(float64) + distance
	}
}

func (b *browser) click(selector string) { b.drag(selector, 0) }

func (b *browser) press(keys ...string) {
	for _, key := range keys {
		event := params{"type": "keyDown", "key": key, "windowsVirtualKeyCode": map[string]int{"Tab": 9, "Enter": 13, "Escape": 27}[key]}
		if len(key) == 1 {
			event["text"] = key
		}
		b.call("Input.dispatchKeyEvent", event)
		b.call("Input.dispatchKeyEvent", params{"type": "keyUp", "key": key})
	}
}
