package report

import (
	"io"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"dipgen/diag"
	"dipgen/internal/codes"
)

// The parts of SARIF 2.1.0 that dipgen writes.
type (
	sarifLog struct {
		Schema  string     `json:"$schema"`
		Version string     `json:"version"`
		Runs    []sarifRun `json:"runs"`
	}
	sarifRun struct {
		Tool struct {
			Driver sarifDriver `json:"driver"`
		} `json:"tool"`
		ColumnKind string        `json:"columnKind"`
		Results    []sarifResult `json:"results"`
	}
	sarifDriver struct {
		Name    string      `json:"name"`
		Version string      `json:"version"`
		Rules   []sarifRule `json:"rules"`
	}
	sarifRule struct {
		ID                   string       `json:"id"`
		ShortDescription     sarifMessage `json:"shortDescription"`
		FullDescription      sarifMessage `json:"fullDescription"`
		Help                 sarifMessage `json:"help"`
		DefaultConfiguration struct {
			Level string `json:"level"`
		} `json:"defaultConfiguration"`
	}
	sarifResult struct {
		RuleID           string            `json:"ruleId"`
		Level            string            `json:"level"`
		Message          sarifMessage      `json:"message"`
		Locations        []sarifLocation   `json:"locations,omitempty"`
		RelatedLocations []sarifLocation   `json:"relatedLocations,omitempty"`
		Fixes            []sarifFix        `json:"fixes,omitempty"`
		Fingerprints     map[string]string `json:"partialFingerprints,omitempty"`
		CodeFlows        []sarifCodeFlow   `json:"codeFlows,omitempty"`
	}
	sarifCodeFlow struct {
		ThreadFlows []sarifThreadFlow `json:"threadFlows"`
	}
	sarifThreadFlow struct {
		Locations []sarifStep `json:"locations"`
	}
	sarifStep struct {
		Location sarifLocation `json:"location"`
	}
	sarifMessage struct {
		Text string `json:"text"`
	}
	sarifLocation struct {
		ID               int `json:"id,omitempty"`
		PhysicalLocation struct {
			ArtifactLocation sarifArtifact `json:"artifactLocation"`
			Region           *region       `json:"region,omitempty"`
		} `json:"physicalLocation"`
		Message sarifMessage `json:"message,omitzero"`
	}
	sarifArtifact struct {
		URI string `json:"uri"`
	}
	sarifFix struct {
		Description     sarifMessage  `json:"description"`
		ArtifactChanges []sarifChange `json:"artifactChanges"`
	}
	sarifChange struct {
		ArtifactLocation sarifArtifact      `json:"artifactLocation"`
		Replacements     []sarifReplacement `json:"replacements"`
	}
	sarifReplacement struct {
		DeletedRegion   *region      `json:"deletedRegion"`
		InsertedContent sarifMessage `json:"insertedContent"`
	}
)

// SARIF writes diagnostics as one SARIF 2.1.0 log, which describes those of
// the rules that fired.
func SARIF(out io.Writer, found diag.List, known Evidence, rules []*codes.Rule, version string) {
	run := sarifRun{ColumnKind: "utf16CodeUnits", Results: make([]sarifResult, len(found))}
	run.Tool.Driver = sarifDriver{Name: "dipgen", Version: version, Rules: []sarifRule{}}
	places := columns{}
	for i, d := range found {
		run.Results[i] = places.sarifResult(d)
		places.addEvidence(&run.Results[i], known[keyOf(d)])
	}
	for _, rule := range rules {
		if slices.ContainsFunc(run.Results, func(result sarifResult) bool { return result.RuleID == rule.Code }) {
			described := sarifRule{ID: rule.Code, ShortDescription: plain(rule.Summary), FullDescription: plain(rule.Trigger), Help: plain(rule.Fix)}
			described.DefaultConfiguration.Level = sarifLevel(rule.Severity)
			run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, described)
		}
	}
	WriteJSON(out, sarifLog{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []sarifRun{run}})
}

func (c columns) sarifResult(d diag.Diagnostic) sarifResult {
	result := sarifResult{RuleID: d.Code, Level: sarifLevel(d.Severity), Message: plain(strings.TrimSuffix(d.Message+"\n"+d.Help, "\n"))}
	if d.Span.FileName() != "" {
		result.Locations = []sarifLocation{c.sarifLocation(d.Span)}
	}
	for i, related := range d.Related {
		location := c.sarifLocation(related.Span)
		location.ID, location.Message = i+1, plain(related.Message)
		result.RelatedLocations = append(result.RelatedLocations, location)
	}
	if d.Fix != nil && len(d.Fix.Edits) > 0 {
		change := sarifChange{ArtifactLocation: artifactOf(d.Fix.Edits[0].Span)}
		for _, edit := range d.Fix.Edits {
			change.Replacements = append(change.Replacements, sarifReplacement{c.region(edit.Span), sarifMessage{edit.NewText}})
		}
		result.Fixes = []sarifFix{{plain(d.Fix.Title), []sarifChange{change}}}
	}
	return result
}

func (c columns) addEvidence(result *sarifResult, known evidence) {
	if known.fingerprint != "" {
		result.Fingerprints = map[string]string{"dipgenFinding/v1": known.fingerprint}
	}
	var steps []sarifStep
	for _, step := range known.run {
		location := c.sarifLocation(step.Span)
		location.Message = plain(step.Message)
		steps = append(steps, sarifStep{location})
	}
	if len(steps) > 0 {
		result.CodeFlows = []sarifCodeFlow{{[]sarifThreadFlow{{steps}}}}
	}
}

func (c columns) sarifLocation(span diag.Span) (location sarifLocation) {
	location.PhysicalLocation.ArtifactLocation, location.PhysicalLocation.Region = artifactOf(span), c.region(span)
	return location
}

func artifactOf(span diag.Span) sarifArtifact {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(span.FileName()))}
	if filepath.IsAbs(span.FileName()) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return sarifArtifact{uri.String()}
}

func sarifLevel(severity diag.Severity) string {
	if severity == diag.Hint {
		return "note"
	}
	return string(severity)
}

var sarifArgument = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{\d+\}`) })

// plain escapes what a viewer would take for a link, [text](target), or an argument, {0}.
func plain(text string) sarifMessage {
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	if strings.Contains(text, "{") {
		text = sarifArgument().ReplaceAllString(text, "{$0}")
	}
	return sarifMessage{text}
}
