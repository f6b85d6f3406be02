package export

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"dipgen/codegraph/internal/resolve"
	"dipgen/codegraph/internal/store"
	"dipgen/codegraph/internal/view"
	"dipgen/internal/files/git"
	"dipgen/internal/form/fact"
)

// applicationID marks a database as an export: "dipe".
const applicationID = 0x64697065

const tables = `
CREATE TABLE branches (branch_name TEXT PRIMARY KEY, head_commit TEXT, updated_at TEXT);
CREATE TABLE file_manifest (branch_name TEXT, file_path TEXT, blob_hash TEXT, PRIMARY KEY (branch_name, file_path));
CREATE TABLE nodes (
	symbol_id TEXT, blob_hash TEXT, kind TEXT, name TEXT, file_path TEXT,
	start_line INTEGER, end_line INTEGER, signature TEXT, docstring TEXT, exported INTEGER
);
CREATE TABLE edges (
	blob_hash TEXT, source_symbol TEXT, target_symbol TEXT, relation TEXT, file_path TEXT, line INTEGER,
	name TEXT, confidence TEXT
);`

const indexes = `
CREATE INDEX nodes_by_id ON nodes (symbol_id);
CREATE INDEX nodes_by_name ON nodes (name);
CREATE INDEX edges_by_source ON edges (source_symbol);
CREATE INDEX edges_by_target ON edges (target_symbol);`

// SQLite writes the database beside its target and then moves it there. Like
// any output, it follows a link, keeps a file's mode and makes missing directories.
func SQLite(ctx context.Context, target string, v *view.View) error {
	target, err := filepath.Abs(target)
	if err != nil {
		return err
	}
	if linked, err := filepath.EvalSymlinks(target); err == nil {
		target = linked
	}
	if !replaceable(ctx, target) {
		return fmt.Errorf("%s exists and is not an earlier export: choose another name, or delete it", target)
	}
	if err := replace(ctx, target, v); err != nil {
		return fmt.Errorf("cannot write %s: %w", target, err)
	}
	return nil
}

func replace(ctx context.Context, target string, v *view.View) error {
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(target), ".exporting-")
	if err != nil {
		return errors.Unwrap(err)
	}
	defer os.RemoveAll(scratch)
	built := filepath.Join(scratch, "export.db")
	db, err := store.Connect(built)
	if err != nil {
		return err
	}
	if err := errors.Join(fill(ctx, db, v), db.Close()); err != nil {
		return err
	}
	if earlier, err := os.Stat(target); err == nil {
		if err := os.Chmod(built, earlier.Mode()); err != nil {
			return err
		}
	}
	return atomic.ReplaceFile(built, target)
}

func replaceable(ctx context.Context, target string) bool {
	if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return err != nil || info.Mode().IsRegular()
	}
	db, err := store.Connect(target)
	if err != nil {
		return false
	}
	defer db.Close()
	var id int
	return db.QueryRowContext(ctx, "PRAGMA application_id").Scan(&id) == nil && id == applicationID
}

func fill(ctx context.Context, db *sql.DB, v *view.View) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback()
	branch := git.ShortName(v.Tree.Ref)
	w := writer{tx: tx, prepared: map[statement]*sql.Stmt{}}
	_, w.err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; %s", applicationID, tables))
	w.insert("branches", 3, branch, v.Tree.Head, time.Unix(0, v.Tree.Updated).UTC().Format(time.RFC3339))
	type rows struct{ manifest, nodes, edges []any }
	err = view.EachFile(v, func(file *view.File, edges []resolve.Edge) rows {
		r := rows{manifest: []any{branch, file.Path, file.Hash}}
		hash, path := r.manifest[2], r.manifest[1]
		for i, id := range file.IDs() {
			symbol := &file.Symbols[i]
			first, last := file.Span(fact.SymbolID(i))
			r.nodes = append(r.nodes, id, hash, symbol.Kind, nameOf(file, symbol), path, int64(first), int64(last), symbol.Signature, symbol.Doc, symbol.Exported)
		}
		for _, edge := range edges {
			r.edges = append(r.edges, hash, v.ID(edge.Source), v.ID(edge.Target), edge.Relation.String(), path, int64(edge.Line), edge.Name, string(edge.Confidence))
		}
		return r
	}, func(r rows) error {
		w.insert("file_manifest", 3, r.manifest...)
		w.insert("nodes", 10, r.nodes...)
		w.insert("edges", 8, r.edges...)
		return w.err
	})
	if err := cmp.Or(w.err, err); err != nil {
		return err
	}
	if _, err := tx.Exec(indexes); err != nil {
		return err
	}
	return tx.Commit()
}

// writer inserts rows until one fails.
type writer struct {
	tx       *sql.Tx
	prepared map[statement]*sql.Stmt
	err      error
}

// insert takes the values of any number of rows. Several to a statement are twice as fast as one.
func (w *writer) insert(table string, columns int, values ...any) {
	const rowsAtOnce = 16
	for batch := range slices.Chunk(values, rowsAtOnce*columns) {
		shape := statement{table, len(batch) / columns}
		if w.err == nil && w.prepared[shape] == nil {
			row := "(?" + strings.Repeat(",?", columns-1) + ")"
			w.prepared[shape], w.err = w.tx.Prepare("INSERT INTO " + table + " VALUES " + row + strings.Repeat(","+row, shape.rows-1))
		}
		if w.err == nil {
			_, w.err = w.prepared[shape].Exec(batch...)
		}
	}
}

type statement struct {
	table string
	rows  int
}

// nameOf gives the symbol that stands for the file a name too.
func nameOf(file *view.File, symbol *fact.Symbol) string {
	if symbol == &file.Symbols[0] {
		return path.Base(file.Path)
	}
	return symbol.Name
}
