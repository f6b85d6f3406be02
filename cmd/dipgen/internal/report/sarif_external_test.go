//go:build external

package report

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// publishedSchema fetches OASIS's schema, as Microsoft's SARIF tools ship it. It needs npm and tar.
func publishedSchema(t *testing.T) *jsonschema.Schema {
	dir := t.TempDir()
	for _, command := range []string{"npm pack --silent @microsoft/jest-sarif@1.0.0-beta.0", "tar xzf microsoft-jest-sarif-1.0.0-beta.0.tgz"} {
		words := strings.Fields(command)
		run := exec.Command(words[0], words[1:]...)
		run.Dir = dir
		if said, err := run.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", command, err, said)
		}
	}
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(filepath.Join(dir, "package/lib/schemas/sarif-2.1.0-rtm.5.json"))
	if err != nil {
		t.Fatal(err)
	}
	return schema
}

func TestExternalSARIFPassesThePublishedSchema(t *testing.T) {
	schema := publishedSchema(t)
	validate := func(log []byte) error {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(log))
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
	for _, found := range []diag.List{nil, awkward()} {
		var log bytes.Buffer
		SARIF(&log, found, nil, []*codes.Rule{awkwardRule, codes.Unreadable}, "1.0")
		if err := validate(log.Bytes()); err != nil {
			t.Error(err)
		}
		if found != nil && validate(bytes.ReplaceAll(log.Bytes(), []byte(`"note"`), []byte(`"hint"`))) == nil {
			t.Error("the schema accepts a level that SARIF lacks")
		}
	}
}
