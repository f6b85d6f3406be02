package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

func (p *python) hides(foreign, later *value, name string) likelihood {
	members, known := standardMembers(foreign)
	switch {
	case !known && strings.HasPrefix(name, "__"): // most classes have an __init__, and many the other special methods
		return probably
	case !known:
		return perhaps
	case !slices.Contains(strings.Fields(members), name):
		return never
	}
	for _, ancestor := range p.ancestorsOf(later) {
		if shared, _ := standardMembers(ancestor); shared == members {
			return perhaps // the member may be that of a base which both share, and which comes last
		}
	}
	return surely
}

// standardMembers lists those of the standard classes that are most often inherited.
func standardMembers(class *value) (members string, known bool) {
	const container = "__new__ __repr__ __eq__ __ne__ __lt__ __le__ __gt__ __ge__ __hash__ " +
		"__len__ __iter__ __contains__ __getattribute__ __sizeof__ "
	module, _, qualified := strings.Cut(class.name, ".")
	if qualified && !containerModules.has(module) {
		return "", false
	}
	switch shortName(class) {
	case "object", "abc", "generic", "protocol":
		return "", true
	case "dict", "ordereddict", "defaultdict", "counter":
		return container + `
			__init__ __getitem__ __setitem__ __delitem__ __reversed__ __or__ __ror__ __ior__ clear copy fromkeys
			get items keys pop popitem setdefault update values`, true
	case "list":
		return container + `
			__init__ __getitem__ __setitem__ __delitem__ __reversed__ __add__ __iadd__ __mul__ __rmul__ __imul__
			append clear copy count extend index insert pop remove reverse sort`, true
	case "exception", "baseexception":
		return "__new__ __init__ __str__ __repr__ __reduce__ __setstate__ add_note args with_traceback", true
	case "tuple":
		return container + "__getitem__ __add__ __mul__ __rmul__ count index", true
	case "set", "frozenset":
		return container + `
			__init__ __and__ __or__ __sub__ __xor__ __rand__ __ror__ __rsub__ __rxor__ __iand__ __ior__ __isub__
			__ixor__ add clear copy difference difference_update discard intersection intersection_update
			isdisjoint issubset issuperset pop remove symmetric_difference symmetric_difference_update union
			update`, true
	case "str":
		return container + `
			__str__ __format__ __getitem__ __add__ __mul__ __rmul__ __mod__ __rmod__ capitalize casefold center
			count encode endswith expandtabs find format format_map index isalnum isalpha isascii isdecimal
			isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip
			maketrans partition removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip
			split splitlines startswith strip swapcase title translate upper zfill`, true
	}
	return "", false
}

// standardModules are the public names in Python's sys.stdlib_module_names.
var standardModules = words(`
	abc aifc argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii bisect builtins bz2
	cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop collections colorsys compileall concurrent
	configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal
	difflib dis distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput
	fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp gzip hashlib
	heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword
	lib2to3 linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt
	multiprocessing netrc nis nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev
	pathlib pdb pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats
	pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource
	rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket
	socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct
	subprocess sunau symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap
	threading time timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types
	typing unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser winreg winsound wsgiref
	xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo __future__`)

var containerModules = words("abc builtins collections typing typing_extensions")

var pythonBuiltins = words(`
	abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex
	delattr dict dir divmod enumerate eval exec exit filter float format frozenset getattr globals hasattr hash
	help hex id input int isinstance issubclass iter len list locals map max memoryview min next object oct open
	ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str sum super
	tuple type vars zip NotImplemented Ellipsis BaseException Exception ExceptionGroup GeneratorExit
	KeyboardInterrupt StopAsyncIteration StopIteration SystemExit Warning`)

// global takes an unbound name for a builtin. If it is none, a star import from outside or some trick must supply it.
func (p *python) global(q query) found {
	if pythonBuiltins.has(q.name) || strings.HasSuffix(q.name, "Error") || strings.HasSuffix(q.name, "Warning") {
		return found{value: foreignType(q.name)}
	}
	return found{value: unsureType(q.name)}
}

// openEnded are the standard modules and classes whose objects may have any attribute, or be of any class.
var openEnded = words(`
	typing typing_extensions types weakref functools unittest.mock collections.abc argparse.Namespace
	threading.local sys.modules multiprocessing.managers object type`)

// leaves is certain of a name in an outside module, and of the methods of the standard library's own objects.
func (p *python) leaves(foreign, receiver *value) bool {
	owner := foreign.self
	switch {
	case owner == nil, receiver.is(kindSuper), owner.kind == kindType && owner.self == nil:
		return true
	}
	if members, known := standardMembers(owner); known {
		return slices.Contains(strings.Fields(members), lastPart(foreign.name))
	}
	if receiver != nil && receiver.file != nil { // a subclass may have what the class itself lacks
		return false
	}
	for part := owner; part != nil; part = part.self {
		if openEnded.has(part.name) || part != owner && part.kind == kindInstance {
			return false
		}
	}
	return standardModules.has(firstPart(owner.name)) || pythonBuiltins.has(firstPart(owner.name))
}

var pythonConstructors = words("__init__ __new__ __post_init__ __attrs_post_init__ model_post_init")

func (p *python) isConstructor(name string) bool { return pythonConstructors.has(name) }

func (p *python) isStructural(t *value) bool {
	if t == nil || t.file == nil || t.body().Kind != fact.ScopeType {
		return false
	}
	return slices.ContainsFunc(t.file.List(t.body().Bases), func(base fact.ExprID) bool {
		return lastName(t.file.Facts, base) == "Protocol"
	})
}

// duckMethods are those that the standard library calls on any object that has them.
var duckMethods = words(`
	read readline readinto write writelines flush seek tell fileno isatty close keys find_spec exec_module`)

// calledFromOutside: Python calls special methods. A base class from outside may
// call any method, and so may a class that looks its own methods up by getattr.
func (p *python) calledFromOutside(method binding) likelihood {
	name, class := method.get().Name, p.ownerOf(method)
	switch {
	case p.isConstructor(name):
		return never
	case strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__"):
		return surely
	case duckMethods.has(name), isAmongTests(method.file):
		return perhaps
	}
	for _, t := range append([]*value{class}, p.ancestorsOf(class)...) {
		members, known := standardMembers(t)
		switch {
		case t.file != nil && t.file.usesWithinNamed(t.body().Symbol, "getattr"):
			return perhaps
		case t.file == nil && (!known || slices.Contains(strings.Fields(members), name)):
			return extendsForeign(method)
		}
	}
	return never
}
