// Package limit names the settings, in any language, that hold a run back. No
// conversion may drop one unasked.
package limit

// Is reports whether a field, parameter or attribute is a limit of either kind.
func Is(name string) bool { return OnAccess(name) || OnSpending(name) }

// OnAccess reports whether a setting narrows the tools, commands or files that
// a run may use.
func OnAccess(name string) bool {
	switch name {
	case "tool_access", "writable_paths", "tool_commands_allow", "tool_denylist_add":
		return true
	}
	return Foreign(name)
}

// Foreign reports whether a setting limits access, and is no field of .dip.
func Foreign(name string) bool {
	switch name {
	case "allowed_tools", "disallowed_tools", "denied_tools", "tools", "tool_choice", "permission_mode", "permissions", "sandbox":
		return true
	}
	return false
}

// OnSpending reports whether a setting caps money, tokens, time or turns.
func OnSpending(name string) bool {
	switch name {
	case "max_cost_cents", "max_budget_usd", "max_total_tokens", "max_wall_time", "stall_timeout", "timeout", "cmd_timeout",
		"max_turns", "max_agent_turns", "max_cycles":
		return true
	}
	return false
}

// DefaultRestarts is the max_restarts of a .dip workflow that sets none.
const DefaultRestarts = 5
