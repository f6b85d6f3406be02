package driver

import (
	"dipgen/passes/verify"
	"dipgen/runtimes/stepper"
)

func visitsOf(report *verify.Report, trace *verify.Trace) []stepper.Visit { return nil }
