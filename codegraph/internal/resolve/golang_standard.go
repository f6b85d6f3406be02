package resolve

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dipgen/internal/form/fact"
)

// What is known of the packages outside a Go repository. The standard library's
// interfaces are listed, so its other types are certain to be concrete. A type of
// any other module may be an interface, and its functions may be generic.

// standardInterfaces lists the methods of each.
var standardInterfaces = map[string]string{
	"container/heap.Interface":   "Len Less Swap Push Pop",
	"context.Context":            "Deadline Done Err Value",
	"crypto.Signer":              "Public Sign",
	"database/sql.Result":        "LastInsertId RowsAffected",
	"database/sql.Scanner":       "Scan",
	"database/sql/driver.Valuer": "Value",
	"encoding.BinaryMarshaler":   "MarshalBinary",
	"encoding.BinaryUnmarshaler": "UnmarshalBinary",
	"encoding.TextMarshaler":     "MarshalText",
	"encoding.TextUnmarshaler":   "UnmarshalText",
	"encoding/gob.GobDecoder":    "GobDecode",
	"encoding/gob.GobEncoder":    "GobEncode",
	"encoding/json.Marshaler":    "MarshalJSON",
	"encoding/json.Unmarshaler":  "UnmarshalJSON",
	"encoding/xml.Marshaler":     "MarshalXML",
	"encoding/xml.Unmarshaler":   "UnmarshalXML",
	"error":                      "Error",
	"expvar.Var":                 "String",
	"flag.Getter":                "String Set Get",
	"flag.Value":                 "String Set",
	"fmt.Formatter":              "Format",
	"fmt.GoStringer":             "GoString",
	"fmt.Stringer":               "String",
	"go/ast.Visitor":             "Visit",
	"hash.Hash":                  "Write Sum Reset Size BlockSize",
	"image.Image":                "ColorModel Bounds At",
	"image/color.Color":          "RGBA",
	"io.ByteReader":              "ReadByte",
	"io.ByteWriter":              "WriteByte",
	"io.Closer":                  "Close",
	"io.ReadCloser":              "Read Close",
	"io.ReadSeekCloser":          "Read Seek Close",
	"io.ReadSeeker":              "Read Seek",
	"io.ReadWriteCloser":         "Read Write Close",
	"io.ReadWriteSeeker":         "Read Write Seek",
	"io.ReadWriter":              "Read Write",
	"io.Reader":                  "Read",
	"io.ReaderAt":                "ReadAt",
	"io.ReaderFrom":              "ReadFrom",
	"io.RuneReader":              "ReadRune",
	"io.Seeker":                  "Seek",
	"io.StringWriter":            "WriteString",
	"io.WriteCloser":             "Write Close",
	"io.WriteSeeker":             "Write Seek",
	"io.Writer":                  "Write",
	"io.WriterAt":                "WriteAt",
	"io.WriterTo":                "WriteTo",
	"io/fs.DirEntry":             "Name IsDir Type Info",
	"io/fs.FS":                   "Open",
	"io/fs.File":                 "Stat Read Close",
	"io/fs.FileInfo":             "Name Size Mode ModTime IsDir Sys",
	"io/fs.ReadDirFS":            "Open ReadDir",
	"io/fs.ReadFileFS":           "Open ReadFile",
	"io/fs.StatFS":               "Open Stat",
	"log/slog.Handler":           "Enabled Handle WithAttrs WithGroup",
	"log/slog.Leveler":           "Level",
	"log/slog.LogValuer":         "LogValue",
	"math/rand.Source":           "Int63 Seed",
	"net.Addr":                   "Network String",
	"net.Conn":                   "Read Write Close LocalAddr RemoteAddr SetDeadline SetReadDeadline SetWriteDeadline",
	"net.Error":                  "Error Timeout Temporary",
	"net.Listener":               "Accept Close Addr",
	"net.PacketConn":             "ReadFrom WriteTo Close LocalAddr SetDeadline SetReadDeadline SetWriteDeadline",
	"net/http.CookieJar":         "SetCookies Cookies",
	"net/http.File":              "Close Read Seek Readdir Stat",
	"net/http.FileSystem":        "Open",
	"net/http.Flusher":           "Flush",
	"net/http.Handler":           "ServeHTTP",
	"net/http.Hijacker":          "Hijack",
	"net/http.Pusher":            "Push",
	"net/http.ResponseWriter":    "Header Write WriteHeader",
	"net/http.RoundTripper":      "RoundTrip",
	"net/smtp.Auth":              "Start Next",
	"sort.Interface":             "Len Less Swap",
	"sync.Locker":                "Lock Unlock",
}

// reflectedMethods are those that libraries look for at run time, beside the methods of standardInterfaces.
var reflectedMethods = words(`
	Unwrap Is As IsZero Equal AppendText AppendBinary MarshalXMLAttr UnmarshalXMLAttr MarshalYAML UnmarshalYAML
	MarshalTOML UnmarshalTOML MarshalBSON UnmarshalBSON MarshalLogObject Validate TableName BeforeCreate
	BeforeSave BeforeUpdate BeforeDelete AfterCreate AfterSave AfterUpdate AfterDelete AfterFind GRPCStatus
	ProtoReflect`)

var predeclared = words(`
	any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string
	uint uint8 uint16 uint32 uint64 uintptr append cap clear close complex copy delete imag len make max min new
	panic print println real recover`)

// derivedFrom returns a result, field or element of a foreign value.
func derivedFrom(v *value) *value {
	if v.unsure || !isStandardPackage(v.name) {
		return elsewhere
	}
	return outside
}

// ofForeign finds a member of a foreign package or type.
func (g *golang) ofForeign(t *value, name string) found {
	m := foreignMember(t, name)
	first, _ := utf8.DecodeRuneInString(name)
	isPackage := t.kind == kindType && t.self == nil
	if !unicode.IsUpper(first) || !isPackage && !isStandardPackage(t.name) {
		m.value = m.value.copy()
		m.value.unsure = true
	}
	return m
}

func (g *golang) implementsForeign(method binding, foreign *value) bool {
	methods := strings.Fields(standardInterfaces[canonicalName(foreign.name)])
	return slices.Contains(methods, method.get().Name) && g.hasMethods(g.ownerOf(method), methods)
}

// hasMethods takes a type that embeds a foreign one to have from it whatever it lacks.
func (g *golang) hasMethods(t *value, names []string) bool {
	if t == nil || t.file == nil || isInterface(t) {
		return false
	}
	lacks := func(name string) bool { return !g.common.member(t, query{name: name, from: t.file}).ok() }
	return !slices.ContainsFunc(names, lacks)
}

// calledFromOutside: an exported method may serve an interface of a package that its file imports.
func (g *golang) calledFromOutside(method binding) likelihood {
	name := method.get().Name
	if !method.symbol().Exported {
		return never
	}
	if reflectedMethods.has(name) {
		return surely
	}
	for foreign, methods := range standardInterfaces {
		if strings.Contains(methods, name) && g.implementsForeign(method, foreignInstance(foreign)) {
			return surely
		}
	}
	if len(g.foreignImports(method.file)) > 0 {
		return perhaps
	}
	return never
}

func (g *golang) handedOutside(method binding) bool {
	mayCallAnything := func(pkg string) bool { return !isStandardPackage(pkg) || reflectingPackages.has(pkg) }
	return method.symbol().Exported && slices.ContainsFunc(g.usersOfType(g.ownerOf(method).ref()), func(use Edge) bool {
		return slices.ContainsFunc(g.foreignImports(g.file(use.Source.Path)), mayCallAnything)
	})
}

// implicit finds methods only: member would take the name for a key of a map or an array.
func (g *golang) implicit(receiver *value, q query) []found {
	if receiver.foreign() {
		return nil
	}
	return slices.DeleteFunc(g.common.implicit(receiver, q), func(m found) bool { return !holdsMembers(m.scope().Kind) })
}

// reflectingPackages call methods by their names.
var reflectingPackages = words("reflect text/template html/template net/rpc")

func (g *golang) foreignImports(f *file) (paths []string) {
	for _, id := range f.imports() {
		if use := &f.Exprs[id]; use.Space != fact.SpaceFiles && g.eval(f, id).foreign() {
			paths = append(paths, use.Name)
		}
	}
	return paths
}
