package outfile

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// writing is read-locked by each write under way.
var writing sync.RWMutex

// delayInterrupts makes Ctrl-C wait for the writes under way, which would
// otherwise leave their temporary files behind.
var delayInterrupts = sync.OnceFunc(func() {
	caught := make(chan os.Signal, 1)
	for _, kind := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(kind) { // as it is under nohup
			signal.Notify(caught, kind)
		}
	}
	go func() {
		kind := <-caught
		signal.Reset(kind) // so that a second one does not wait
		writing.Lock()
		dieOf(kind)
	}()
})

// dieOf sends the signal again, since a shell stops its script only if the
// command died of it. Windows cannot, and gets a shell's status for it.
func dieOf(kind os.Signal) {
	const killedBySignal = 128
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(kind) == nil {
		time.Sleep(time.Second) // delivery is not immediate
	}
	os.Exit(killedBySignal + int(kind.(syscall.Signal)))
}
