package cli

import (
	"testing"
)

func TestNoFlagIsAcceptedAndIgnored(t *testing.T) {
	inProject(t, "-- one.dip --\n"+oneAgent)
	expectations{
		"compile one.dip --rankdir LR":                {status: exitUsage, stderr: "need a picture"},
		"compile one.dip --to dip --findings":         {status: exitUsage, stderr: "needs a picture"},
		"verify one.dip --rankdir LR":                 {status: exitUsage, stderr: "need a picture"},
		"diff one.dip one.dip --theme dark":           {status: exitUsage, stderr: "need a picture"},
		"verify one.dip --force":                      {status: exitUsage, stderr: "goes with --emit-tests"},
		"test one.dip --generate --format junit":      {status: exitUsage, stderr: "runs no test"},
		"--version one.dip":                           {status: exitUsage, stderr: "unexpected argument"},
		"compile one.dip --to dip --theme dark":       {status: exitUsage, stderr: "need a picture"},
		"compile one.dip --provenance":                {status: exitUsage, stderr: "needs --to blueprint"},
		"verify one.dip --to svg --timeout 0s":        {status: exitUsage, stderr: "above zero"},
		"verify one.dip --to svg --timeout 1ns":       {status: exitFindings, stderr: "raise --timeout"},
		"diff one.dip one.dip --to svg --timeout 0s":  {status: exitUsage, stderr: "above zero"},
		"diff one.dip one.dip --to svg --timeout 1ns": {status: exitFindings, stderr: "raise --timeout"},
		"compile one.dip --to svg --timeout 0s":       {status: exitUsage, stderr: "above zero"},
		"compile one.dip --list-passes":               {status: exitUsage, stderr: "takes no input"},
		"compile one.dip --dump ir --flatten":         {status: exitUsage, stderr: "none of the output flags"},
		"validate one.dip --stdin-name x.dot":         {status: exitUsage, stderr: "needs - among the inputs"},
		"diff one.dip one.dip --stdin-name x.dot":     {status: exitUsage, stderr: "needs - among the inputs"},
		"validate-migration - -":                      {status: exitUsage, stderr: "only once"},
		"roundtrip one.dip --format json":             {stdout: `{"file":"one.dip","format":"dip","verdict":"ok"}` + "\n"},
		"compile one.dip --to mermaid --rankdir LR":   {stdout: "flowchart LR"},
	}.hold(t)
}

func TestHelpAndCompletionFollowTheWordsTyped(t *testing.T) {
	expectations{
		"--format json help lint":                        {stdout: "Usage: dipgen lint"},
		"completion bash -- verify --to h":               {stdout: "html\n"},
		"completion bash -- diff --to m":                 {stdout: "mermaid\n"},
		"completion bash -- simulate --runtime tracker@": {stdout: "tracker@0.64\n"},
		"completion bash -- help codegraph ou":           {stdout: "outline\n"},
	}.hold(t)
}
