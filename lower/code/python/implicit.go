package python

import "dipgen/internal/form/fact"

// The special methods that Python calls for a program, by what the program writes.

const (
	iterating      = "__iter__|__getitem__ __next__"
	iteratingAsync = "__aiter__ __anext__"
	printing       = "__str__|__repr__"
	formatting     = "__format__|__str__|__repr__"
	testingTruth   = "__bool__|__len__"
)

// operatorStem returns the "add" of __add__, __radd__ and __iadd__.
func operatorStem(operator string) string {
	switch operator {
	case "+":
		return "add"
	case "-":
		return "sub"
	case "*":
		return "mul"
	case "/":
		return "truediv"
	case "//":
		return "floordiv"
	case "%":
		return "mod"
	case "**":
		return "pow"
	case "@":
		return "matmul"
	case "&":
		return "and"
	case "|":
		return "or"
	case "^":
		return "xor"
	case "<<":
		return "lshift"
	case ">>":
		return "rshift"
	}
	return ""
}

// binaryMethods returns what an operator calls on its left operand, and failing that on its right.
func binaryMethods(operator string) (left, right string) {
	switch operator {
	case "==":
		return "__eq__", "__eq__"
	case "!=":
		return "__ne__|__eq__", "__ne__|__eq__"
	case "<":
		return "__lt__|__gt__", "__gt__"
	case ">":
		return "__gt__|__lt__", "__lt__"
	case "<=":
		return "__le__|__lt__", "__ge__"
	case ">=":
		return "__ge__|__lt__", "__le__"
	}
	if stem := operatorStem(operator); stem != "" {
		return "__" + stem + "__", "__r" + stem + "__"
	}
	return "", ""
}

// builtinMethods returns what a built-in function calls on its first argument.
func builtinMethods(function string) string {
	switch function {
	case "len", "repr", "next", "anext", "aiter", "hash", "abs", "int", "float", "bytes", "round", "reversed", "dir":
		return "__" + function + "__"
	case "str", "print":
		return printing
	case "format":
		return formatting
	case "bool":
		return testingTruth
	case "iter", "list", "tuple", "set", "frozenset", "sorted", "sum", "min", "max", "any", "all", "enumerate", "zip":
		return iterating
	}
	return ""
}

// implicit adds a call of special methods, unless x is plainly of a built-in type.
func (l *lowering) implicit(x fact.ExprID, methods string, pos int32) {
	expr := &l.Exprs[x]
	isDisplay := expr.Op == fact.OpTuple || expr.Op == fact.OpOperator && (expr.Name == "list" || expr.Name == "dict")
	if !l.inType && x != l.text && !isDisplay {
		l.Implicit(x, methods, pos)
	}
}

func (l *lowering) binary(left fact.ExprID, operator string, right fact.ExprID, pos int32) {
	if operator == "in" {
		l.implicit(right, "__contains__|__iter__", pos)
		return
	}
	onLeft, onRight := binaryMethods(operator)
	if left != 0 {
		l.implicit(left, onLeft, pos)
	} else {
		l.implicit(right, onRight, pos)
	}
}

// update adds the call that an operator such as += makes.
func (l *lowering) update(target fact.ExprID, operator string, pos int32) {
	if stem := operatorStem(operator[:len(operator)-1]); stem != "" {
		l.implicit(target, "__i"+stem+"__|__"+stem+"__", pos)
	}
}

// enter adds the calls of a with statement on one of its items, or on several in parentheses.
func (l *lowering) enter(item fact.ExprID, isAsync bool, pos int32) {
	methods, managers := "__enter__ __exit__", []fact.ExprID{item}
	if isAsync {
		methods = "__aenter__ __aexit__"
	}
	if l.Exprs[item].Op == fact.OpTuple {
		managers = l.List(l.Exprs[item].Args)
	}
	for _, manager := range managers {
		l.implicit(manager, methods, pos)
	}
}

// elementOf returns what a loop over x yields.
func (l *lowering) elementOf(x fact.ExprID, isAsync bool, pos int32) fact.ExprID {
	if isAsync {
		l.implicit(x, iteratingAsync, pos)
	} else {
		l.implicit(x, iterating, pos)
	}
	return l.Apply(fact.OpElement, "", x)
}

// mayBeInstance reports whether a callee is a variable or a result, rather than a definition or an import.
func (l *lowering) mayBeInstance(callee *fact.Expr) bool {
	switch {
	case callee.Relation == 0:
		return true
	case callee.Op == fact.OpName:
		return l.variables[callee.Name] != 0
	}
	return l.attributes[callee.Name]
}

func unaryMethod(sign string) string {
	switch sign {
	case "-":
		return "__neg__"
	case "~":
		return "__invert__"
	}
	return "__pos__"
}
