package backends

import "testing"

func TestEveryBackendSaysWhichIRItTakes(t *testing.T) {
	for _, backend := range Table {
		if backend.Takes == 0 {
			t.Errorf("%s takes nothing", backend.Name)
		}
	}
}
