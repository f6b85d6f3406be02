package dipform

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"dipgen/internal/form/fieldform"
	"dipgen/ir"
)

// SetText reads a value in the form that Field.Text returns. A condition gets only
// its Raw. The error completes the sentence "NAME …".
func SetText(f *ir.Field, owner any, text string) error {
	form := fieldform.Of(f)
	if form.Closed && text != "" && !slices.Contains(f.Values, text) {
		return fmt.Errorf("must be %s, not %q", strings.Join(f.Values, " or "), text)
	}
	var err error
	switch value := f.Pointer(owner).(type) {
	case *string:
		*value = text
	case **string:
		*value = new(text)
	case *int:
		if *value, err = strconv.Atoi(text); err != nil {
			*value = 0
			return fmt.Errorf("must be a whole number, not %q", text)
		} else if form.NonNegative && *value < 0 {
			return errors.New("must not be negative")
		}
	case *float64:
		if *value, err = strconv.ParseFloat(text, 64); err != nil {
			*value = 0
			return fmt.Errorf("must be a number, not %q", text)
		}
	case *bool:
		return setBool(value, text)
	case *time.Duration:
		if *value, err = time.ParseDuration(text); err != nil {
			return fmt.Errorf("must be a duration such as 90s, 5m or 1h30m, not %q", text)
		}
	case *[]string:
		*value = nil
		for item := range strings.SplitSeq(text, ",") {
			item = strings.TrimSpace(item)
			if item != "" || f.Type == ir.ListField {
				*value = append(*value, item)
			}
		}
	case *map[string]string:
		*value = nil
		if json.Unmarshal([]byte(text), value) != nil {
			return fmt.Errorf("must be a JSON object of strings, not %q", text)
		}
	case **ir.Condition:
		*value = &ir.Condition{Raw: text}
	}
	if form.NonEmpty && !f.IsSet(owner) {
		return errors.New("must not be empty")
	}
	return nil
}

func setBool(value *bool, text string) error {
	switch strings.ToLower(text) {
	case "true", "1", "yes", "on":
		*value = true
	case "false", "0", "no", "off":
		*value = false
	default:
		return fmt.Errorf("must be true or false, not %q", text)
	}
	return nil
}
