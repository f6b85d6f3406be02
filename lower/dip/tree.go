package dip

import (
	"dipgen/ast"
	"dipgen/diag"
)

// Parse returns a file's whole syntax tree. Read reports its errors.
func Parse(file *diag.File) *ast.File {
	r := &reporter{file: file}
	scanned := scan(r)
	tree := &treeKeeper{ast.File{Comments: scanned.comments}}
	parse(r, scanned.tokens, tree)
	return &tree.File
}

// treeKeeper is the listener that copies each statement into a tree.
type treeKeeper struct{ ast.File }

func (t *treeKeeper) version(operand ast.Name) { t.Version = &operand }

func (t *treeKeeper) workflowLine(line diag.Span, name ast.Name) {
	t.Workflows = append(t.Workflows, &ast.Workflow{Span: line, Name: name})
}

func (t *treeKeeper) item(item ast.Item) {
	if reused, ok := item.(*ast.Declaration); ok {
		kept := *reused
		kept.Body = append([]ast.Field(nil), reused.Body...)
		item = &kept
	}
	workflow := t.Workflows[len(t.Workflows)-1]
	workflow.Items = append(workflow.Items, item)
}

func (t *treeKeeper) route(reused *ast.Route) {
	kept := *reused
	kept.Attributes = append([]ast.Attribute(nil), reused.Attributes...)
	items := t.Workflows[len(t.Workflows)-1].Items
	edges := items[len(items)-1].(*ast.Edges)
	edges.Routes = append(edges.Routes, &kept)
}
