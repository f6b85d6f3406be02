//go:build tools

// This file pins the development tools' versions in go.mod. The grammar
// generator is pinned in grammar/package-lock.json.
package dipgen

import _ "honnef.co/go/tools/cmd/staticcheck"
