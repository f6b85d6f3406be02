// Package dump prints a syntax tree or an IR as an outline, for --dump and the
// golden files.
package dump

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	"dipgen/diag"
)

// Outline returns value's exported, non-zero parts, one a line. Spans show as
// line:column ranges.
func Outline(value any) string {
	var out strings.Builder
	write(&out, reflect.ValueOf(value), "")
	return strings.TrimPrefix(out.String(), " ")
}

// write finishes the current line with v, and puts v's parts below it.
func write(out *strings.Builder, v reflect.Value, indent string) {
	for v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface {
		v = v.Elem()
	}
	if text, ok := oneLine(v); ok {
		fmt.Fprintf(out, " %s\n", text)
		return
	}
	if name := v.Type().Name(); name != "" {
		out.WriteString(" " + name)
	}
	out.WriteByte('\n')
	part := func(label string, part reflect.Value) {
		out.WriteString(indent + "  " + label)
		write(out, part, indent+"  ")
	}
	switch v.Kind() {
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() && !value.IsZero() {
				part(field.Name+":", value)
			}
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		for _, key := range keys {
			part(fmt.Sprintf("%#v:", key), v.MapIndex(key))
		}
	default:
		for i := range v.Len() {
			part("-", v.Index(i))
		}
	}
}

// oneLine returns v as text if it is a scalar, or a small struct of scalars.
func oneLine(v reflect.Value) (string, bool) {
	if !v.IsValid() {
		return "nil", true
	}
	switch value := v.Interface().(type) {
	case diag.Span:
		from, to := value.Position(), value.EndPosition()
		return fmt.Sprintf("%d:%d-%d:%d", from.Line, from.Column, to.Line, to.Column), true
	case float64:
		return fmt.Sprintf("%.9g", value), true // the last digits differ between processors
	case time.Duration:
		return value.String(), true
	case []string:
		return fmt.Sprintf("%q", value), true
	}
	switch v.Kind() {
	case reflect.String:
		return fmt.Sprintf("%q", v.String()), true
	case reflect.Struct:
		return smallStruct(v)
	case reflect.Map, reflect.Slice, reflect.Array, reflect.Pointer, reflect.Interface:
		return "", false
	}
	return fmt.Sprint(v.Interface()), true
}

func smallStruct(v reflect.Value) (string, bool) {
	const mostFields = 3
	if v.NumField() > mostFields {
		return "", false
	}
	var parts []string
	for field, value := range v.Fields() {
		if !field.IsExported() || value.IsZero() {
			continue
		}
		text, ok := oneLine(value)
		if !ok {
			return "", false
		}
		parts = append(parts, field.Name+": "+text)
	}
	return v.Type().Name() + "{" + strings.Join(parts, ", ") + "}", true
}

// Diagnostics returns each diagnostic on a line, with its advice below it.
func Diagnostics(found diag.List) string {
	var out strings.Builder
	for _, d := range found {
		fmt.Fprintln(&out, d)
		if d.Help != "" {
			fmt.Fprintf(&out, "  help: %s\n", d.Help)
		}
	}
	return out.String()
}
