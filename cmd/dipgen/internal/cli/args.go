package cli

import (
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// splitCommand finds the command's name, and moves a --format that stands
// before it among its arguments.
func splitCommand(args []string) (name string, rest []string) {
	for i := 0; i < len(args); i++ {
		flag, _, hasValue := strings.Cut(strings.TrimLeft(args[i], "-"), "=")
		switch {
		case slices.Contains([]string{"help", "--help", "-help", "-h", "--h"}, args[i]):
			return "help", args[i+1:]
		case !strings.HasPrefix(args[i], "-"):
			return args[i], slices.Concat(args[:i], args[i+1:])
		case flag == "version":
			return "version", args[i+1:]
		case flag != "format":
			return args[i], nil // to be reported as unknown
		case !hasValue:
			i++
		}
	}
	return "", nil
}

// normalise rewrites Go-style arguments for kong: one dash or two before any
// flag, and flags anywhere among the files.
func normalise(model *kong.Node, args []string) []string {
	var subcommands, flags, positionals []string
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if arg == "--" {
			positionals = append(positionals, args[i+1:]...)
			break
		}
		if len(arg) < 2 || arg[0] != '-' {
			child := slices.IndexFunc(model.Children, func(n *kong.Node) bool { return n.Name == arg })
			if child >= 0 && positionals == nil {
				model, subcommands = model.Children[child], append(subcommands, arg)
			} else {
				positionals = append(positionals, arg)
			}
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		switch flag := findFlag(model, name); {
		case flag == nil:
			flags = append(flags, "--"+name) // for kong to refuse
		case hasValue:
			flags = append(flags, "--"+flag.Name+"="+value)
		case flag.IsBool() || i+1 == len(args):
			flags = append(flags, "--"+flag.Name)
		default:
			i++
			flags = append(flags, "--"+flag.Name+"="+args[i])
		}
	}
	if positionals == nil {
		return slices.Concat(subcommands, flags)
	}
	return slices.Concat(subcommands, flags, []string{"--"}, positionals)
}

// findFlag looks in the subcommands too, since their flags may come first.
func findFlag(model *kong.Node, name string) *kong.Flag {
	for _, node := range append([]*kong.Node{model}, model.Leaves(false)...) {
		for _, flag := range slices.Concat(node.AllFlags(false)...) {
			if flag.Name == name || flag.Short != 0 && string(flag.Short) == name {
				return flag
			}
		}
	}
	return nil
}

// keepBytes reads a string as it was typed. kong's own way goes through JSON,
// which would change a file name that is not UTF-8.
func keepBytes(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("string")
	if err == nil {
		target.SetString(token.String())
	}
	return err
}
