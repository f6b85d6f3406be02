package codegraph

import (
	"io"

	"dipgen/codegraph/internal/export"
)

// ExportJSONL writes every symbol and every edge, one JSON object a line.
func (v *View) ExportJSONL(w io.Writer) error { return export.JSONL(w, v.inner) }

// ExportSQLite writes a database with LocalHarness's four tables. It replaces
// an earlier export at path, and nothing else.
func (v *View) ExportSQLite(path string) error { return export.SQLite(v.ctx, path, v.inner) }
