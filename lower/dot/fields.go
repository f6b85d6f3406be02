package dot

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"dipgen/internal/codes"
	"dipgen/internal/form/fieldform"
	"dipgen/ir"
	"dipgen/ir/dipform"
	"dipgen/ir/dotform"
	"dipgen/lower/condition"
)

// readFields sets each field of owner from the attribute that stands for it.
func (r *reader) readFields(e *element, fields ir.Fields, owner any, source *ir.Source) {
	if len(e.attributes) == 0 {
		return
	}
	extended := slices.ContainsFunc(e.attributes, func(a attribute) bool { return strings.HasPrefix(a.name, "dip_") })
	for _, field := range fields {
		form := fieldform.Of(field)
		plain := r.choose(e, form.DOT, r.dialects(field))
		var exact *attribute
		if extended {
			if plain == nil && form.DOT == nil {
				plain = e.take(dotform.Attribute(field))
			}
			exact = e.find(dotform.Exact(field.Name))
		}
		switch {
		case exact != nil && r.readExact(exact, plain, field, owner):
			if plain == nil {
				plain = exact
			}
		case plain != nil:
			r.readValue(plain, field, owner)
		case form.NonEmpty:
			r.refuseEmpty(e.find(dotform.Attribute(field)))
		}
		if plain != nil && plain.taken {
			source.Fields = append(source.Fields, plain.source(field.Name))
		}
	}
}

func (r *reader) dialects(field *ir.Field) []string {
	if r.compiled {
		return nil
	}
	return fieldform.Of(field).Dialects
}

// choose takes every spelling of one setting, and returns the one that wins.
func (r *reader) choose(e *element, spellings ...[]string) *attribute {
	var winner *attribute
	for _, names := range spellings {
		for _, name := range names {
			switch next := e.take(name); {
			case winner == nil:
				winner = next
			case next != nil:
				r.reportLoser(next, winner)
			}
		}
	}
	return winner
}

func (r *reader) reportLoser(loser, winner *attribute) {
	r.report(twoSpellings.At(loser.span(), "%s is ignored, since %s sets the same thing", loser.name, winner.name).
		WithRelated(winner.span(), "this one wins"))
}

func (r *reader) refuseEmpty(limit *attribute) {
	if limit != nil {
		r.report(codes.Unreadable.At(limit.span(), "%s must not be empty", limit.name).WithHelp("an empty limit would read as no limit"))
	}
}

// readExact sets a field from the attribute that keeps its spelling, unless the
// plain one has been edited since.
func (r *reader) readExact(exact, plain *attribute, field *ir.Field, owner any) bool {
	exact.taken = true
	written := ""
	if plain != nil {
		written = plain.value
	}
	switch value := field.Pointer(owner).(type) {
	case **ir.Condition:
		kept := condition.Parse(exact.value)
		if text, _ := dotform.ConditionText(kept); text == written {
			*value = kept
			return true
		}
	case *[]string:
		var kept []string
		if json.Unmarshal([]byte(exact.value), &kept) == nil && strings.Join(kept, ",") == written {
			*value = kept
			return true
		}
	}
	return false
}

func (r *reader) readValue(a *attribute, field *ir.Field, owner any) {
	var err error
	switch value := field.Pointer(owner).(type) {
	case *[]string:
		*value = dotform.List(a.value)
		if fieldform.Of(field).NonEmpty && *value == nil {
			r.refuseEmpty(a)
		}
	case *map[string]string:
		*value = map[string]string{}
		for key, text := range dotform.Entries(a.value, ",") {
			(*value)[key] = r.trimmed(text)
		}
	case **ir.Condition:
		if _, guard := owner.(*ir.Edge); guard || slices.Contains(fieldform.Of(field).Dialects, a.name) {
			*value = r.readCondition(a, false)
		} else {
			*value = condition.Parse(a.value)
		}
	case *bool:
		*value, err = readBool(a.value, field)
	case *time.Duration:
		*value, err = r.readDuration(a)
	case *int, *float64:
		err = dipform.SetText(field, owner, strings.TrimSpace(a.value))
		if err == nil && field.Name == "max_retries" && !field.IsSet(owner) {
			a.taken = false // zero means "unset" in .dip, and "never" here
		}
	default:
		err = dipform.SetText(field, owner, a.value)
	}
	switch {
	case err == nil:
	case field.Name == "timeout" || fieldform.Of(field).Closed || fieldform.Of(field).NonNegative:
		r.report(codes.Unreadable.At(a.textSpan, "%s %v", a.name, err))
	default:
		r.report(badValue.At(a.textSpan, "%s %v, so it is ignored", a.name, err))
		a.taken, a.reported = false, true
	}
}

// trimmed drops the blanks that people put around the values of a list.
func (r *reader) trimmed(text string) string {
	if r.compiled {
		return text
	}
	return strings.TrimSpace(text)
}

func readBool(text string, field *ir.Field) (bool, error) {
	switch folded := strings.ToLower(text); {
	case folded == "false" || folded == "0" || folded == "no":
		return false, nil
	case text == "true", field.Name != "route_required" && (folded == "true" || folded == "1" || folded == "yes"):
		return true, nil
	}
	return false, fmt.Errorf("must be true or false, not %q", text)
}

// readDuration also reads days, and a bare number of seconds.
func (r *reader) readDuration(a *attribute) (time.Duration, error) {
	text := strings.TrimSpace(a.value)
	if seconds, err := strconv.ParseFloat(text, 64); err == nil && seconds != 0 {
		text += "s"
		r.reportOnce(a.name, bareDuration.At(a.span(), "%s=%s has no unit, and is read as seconds", a.name, a.value).
			WithHelp("some runtimes mean milliseconds: write %s or %sms", text, a.value))
	}
	days, rest, inDays := strings.Cut(text, "d")
	if !inDays {
		days, rest = "0", text
	} else if rest == "" {
		rest = "0"
	}
	hours, daysErr := time.ParseDuration(days + "h")
	duration, restErr := time.ParseDuration(rest)
	const mostHours = 100_000 * time.Hour // 24 times as much still fits
	if errors.Join(daysErr, restErr) != nil || hours.Abs() > mostHours {
		return 0, fmt.Errorf("must be a duration such as 90s, 5m or 2d, not %q", a.value)
	}
	return 24*hours + duration, nil
}

// records splits an attribute that lists branches or inputs.
func records(a *attribute) []string {
	return slices.DeleteFunc(strings.Split(a.value, ","), func(record string) bool { return strings.TrimSpace(record) == "" })
}

// readEntry sets one field of a branch or an input. A mistake is an error, since
// the entry may be a limit and there is nowhere to keep it.
func (r *reader) readEntry(a *attribute, fields ir.Fields, owner any, key, value string) {
	if field := fields.Lookup(key); field == nil {
		r.report(codes.Unreadable.At(a.textSpan, "%s has the unknown key %q", a.name, key))
	} else if err := dipform.SetText(field, owner, r.trimmed(value)); err != nil {
		r.report(codes.Unreadable.At(a.textSpan, "in %s, %s %v", a.name, key, err))
	}
}
