package ragcheck

import "dipgen/ir"

// Kinds returns the kinds of node that the host runs. The slice must not be changed.
func (h Host) Kinds() []string {
	if h.Registry == nil {
		return builtInKinds
	}
	return h.Registry.kinds
}

// Names returns what the host provides of a class, with aliases. The slice must not be changed.
func (h Host) Names(class ir.Capability) []string {
	if h.Registry == nil {
		return nil
	}
	return h.Registry.classes[class].spellings
}

// SteeringWords returns what a steering policy may allow, and the ways of delivery.
func SteeringWords() (commands, deliveries []string) { return steeringCommands, steeringDelivery }
