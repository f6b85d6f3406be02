package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheGrammarsHoldEveryKeywordAndField(t *testing.T) {
	t.Chdir("../../..")
	files, err := grammars()
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, _ := os.ReadFile(path); !bytes.Equal(got, want) {
			t.Errorf("%s is stale: run `go run ./editors/vscode/colours`", path)
		}
	}
}
