package docs_test

import (
	"errors"
	"os"
	"regexp"
	"testing"
)

func TestThePicturesPageIsTrue(t *testing.T) {
	page, pageErr := os.ReadFile("pictures.md")
	shown, shownErr := os.ReadFile("review.svg")
	if err := errors.Join(pageErr, shownErr); err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if err := os.WriteFile("review.dip", regexp.MustCompile("(?s)```dip\n(.*?)```").FindSubmatch(page)[1], 0o644); err != nil {
		t.Fatal(err)
	}
	for _, example := range regexp.MustCompile("(?s)```console\n\\$ dipgen ([^\n]*)\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if command, want := example[1], example[2]; run(command, "--format=text") != want {
			t.Errorf("dipgen %s prints:\n%s", command, run(command, "--format=text"))
		}
	}
	if drawn, err := os.ReadFile("review.svg"); err != nil || string(drawn) != string(shown) {
		t.Errorf("review.svg is not what the page's command draws (%v)", err)
	}
}
