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
	"error": "Error", "fmt.Stringer": "String", "fmt.GoStringer": "GoString", "fmt.Formatter": "Format", "expvar.Var": "String",
	"context.Context": "Deadline Done Err Value", "sync.Locker": "Lock Unlock", "flag.Value": "String Set", "flag.Getter": "String Set Get",
	"sort.Interface": "Len Less Swap", "container/heap.Interface": "Len Less Swap Push Pop",

	"io.Reader": "Read", "io.Writer": "Write", "io.Closer": "Close", "io.Seeker": "Seek", "io.ReaderAt": "ReadAt", "io.WriterAt": "WriteAt",
	"io.ReaderFrom": "ReadFrom", "io.WriterTo": "WriteTo", "io.StringWriter": "WriteString", "io.ByteReader": "ReadByte",
	"io.ByteWriter": "WriteByte", "io.RuneReader": "ReadRune", "io.ReadCloser": "Read Close", "io.WriteCloser": "Write Close",
	"io.ReadWriter": "Read Write", "io.ReadWriteCloser": "Read Write Close", "io.ReadSeeker": "Read Seek",
	"io.WriteSeeker": "Write Seek", "io.ReadSeekCloser": "Read Seek Close", "io.ReadWriteSeeker": "Read Write Seek",
	"io/fs.FS": "Open", "io/fs.File": "Stat Read Close", "io/fs.ReadDirFS": "Open ReadDir", "io/fs.ReadFileFS": "Open ReadFile",
	"io/fs.StatFS": "Open Stat", "io/fs.FileInfo": "Name Size Mode ModTime IsDir Sys", "io/fs.DirEntry": "Name IsDir Type Info",

	"encoding.TextMarshaler": "MarshalText", "encoding.TextUnmarshaler": "UnmarshalText",
	"encoding.BinaryMarshaler": "MarshalBinary", "encoding.BinaryUnmarshaler": "UnmarshalBinary",
	"encoding/json.Marshaler": "MarshalJSON", "encoding/json.Unmarshaler": "UnmarshalJSON",
	"encoding/xml.Marshaler": "MarshalXML", "encoding/xml.Unmarshaler": "UnmarshalXML",
	"encoding/gob.GobEncoder": "GobEncode", "encoding/gob.GobDecoder": "GobDecode",
	"database/sql.Scanner": "Scan", "database/sql.Result": "LastInsertId RowsAffected", "database/sql/driver.Valuer": "Value",
	"hash.Hash": "Write Sum Reset Size BlockSize", "crypto.Signer": "Public Sign", "math/rand.Source": "Int63 Seed",
	"image.Image": "ColorModel Bounds At", "image/color.Color": "RGBA", "go/ast.Visitor": "Visit",
	"log/slog.Handler": "Enabled Handle WithAttrs WithGroup", "log/slog.LogValuer": "LogValue", "log/slog.Leveler": "Level",

	"net.Addr": "Network String", "net.Error": "Error Timeout Temporary", "net.Listener": "Accept Close Addr",
	"net.Conn":         "Read Write Close LocalAddr RemoteAddr SetDeadline SetReadDeadline SetWriteDeadline",
	"net.PacketConn":   "ReadFrom WriteTo Close LocalAddr SetDeadline SetReadDeadline SetWriteDeadline",
	"net/http.Handler": "ServeHTTP", "net/http.RoundTripper": "RoundTrip", "net/http.ResponseWriter": "Header Write WriteHeader",
	"net/http.Flusher": "Flush", "net/http.Hijacker": "Hijack", "net/http.Pusher": "Push", "net/http.FileSystem": "Open",
	"net/http.CookieJar": "SetCookies Cookies", "net/http.File": "Close Read Seek Readdir Stat", "net/smtp.Auth": "Start Next",
}

// reflectedMethods are those that libraries look for at run time, beside the methods of standardInterfaces.
var reflectedMethods = words(`Unwrap Is As IsZero Equal AppendText AppendBinary MarshalXMLAttr UnmarshalXMLAttr MarshalYAML
	UnmarshalYAML MarshalTOML UnmarshalTOML MarshalBSON UnmarshalBSON MarshalLogObject Validate TableName BeforeCreate
	BeforeSave BeforeUpdate BeforeDelete AfterCreate AfterSave AfterUpdate AfterDelete AfterFind GRPCStatus ProtoReflect`)

var predeclared = words(`any bool byte comparable complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string
uint uint8 uint16 uint32 uint64 uintptr append cap clear close complex copy delete imag len make max min new panic print println real recover`)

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
	return !slices.ContainsFunc(names, func(name string) bool { return !g.common.member(t, query{name: name, from: t.file}).ok() })
}

// calledFromOutside: any exported method may serve an interface or a template of a package that its file imports.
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
	for _, b := range method.file.ofKind(0, fact.BindAlias) {
		if b.written().Op == fact.OpImport && g.valueOfBinding(b).foreign() {
			return perhaps
		}
	}
	return never
}
