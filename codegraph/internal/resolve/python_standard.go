package resolve

import (
	"path"
	"strings"
)

// mayHold reports whether a root is searched for a module. Roots are found by
// their looks alone, so a types.py in one is no reason to doubt that `import types`
// means the standard library, unless the root is the repository's or that library itself.
func (p *python) mayHold(root, module string) bool {
	top, _, _ := strings.Cut(module, ".")
	return root == "." || !hasWord(standardModules, top) || p.moduleAt(path.Join(root, "os")) != nil
}

func hasWord(words, word string) bool {
	for other := range strings.FieldsSeq(words) {
		if other == word {
			return true
		}
	}
	return false
}

func (p *python) hides(foreign, later *value, name string) likelihood {
	members, known := standardMembers(foreign)
	switch {
	case !known && strings.HasPrefix(name, "__"): // most classes have an __init__, and many the other special methods
		return probably
	case !known:
		return perhaps
	case !hasWord(members, name):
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
	const container = "__new__ __repr__ __eq__ __ne__ __lt__ __le__ __gt__ __ge__ __hash__ __len__ __iter__ __contains__ "
	module, _, qualified := strings.Cut(class.name, ".")
	if qualified && !hasWord("abc builtins collections typing typing_extensions", module) {
		return "", false
	}
	switch shortName(class) {
	case "object", "abc", "generic", "protocol":
		return "", true
	case "dict", "ordereddict", "defaultdict":
		return container + `__init__ __getitem__ __setitem__ __delitem__ __reversed__ __or__ __ror__ __ior__
			clear copy fromkeys get items keys pop popitem setdefault update values`, true
	case "list":
		return container + `__init__ __getitem__ __setitem__ __delitem__ __reversed__ __add__ __iadd__ __mul__ __rmul__ __imul__
			append clear copy count extend index insert pop remove reverse sort`, true
	case "tuple":
		return container + "__getitem__ __add__ __mul__ __rmul__ count index", true
	case "set":
		return container + `__init__ __and__ __or__ __sub__ __xor__ __rand__ __ror__ __rsub__ __rxor__ __iand__ __ior__ __isub__ __ixor__
			add clear copy difference difference_update discard intersection intersection_update isdisjoint issubset issuperset
			pop remove symmetric_difference symmetric_difference_update union update`, true
	case "str":
		return container + `__str__ __format__ __getitem__ __add__ __mul__ __rmul__ __mod__ __rmod__
			capitalize casefold center count encode endswith expandtabs find format format_map index isalnum isalpha isascii isdecimal
			isdigit isidentifier islower isnumeric isprintable isspace istitle isupper join ljust lower lstrip maketrans partition
			removeprefix removesuffix replace rfind rindex rjust rpartition rsplit rstrip split splitlines startswith strip swapcase
			title translate upper zfill`, true
	}
	return "", false
}

// standardModules are the public names in Python's sys.stdlib_module_names.
const standardModules = `
abc aifc argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii bisect builtins bz2 cProfile calendar cgi
cgitb chunk cmath cmd code codecs codeop collections colorsys compileall concurrent configparser contextlib contextvars copy
copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip enum
errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib
grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3
linecache locale logging lzma mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis
nntplib nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pipes pkgutil platform
plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re
readline reprlib resource rlcompleter runpy sched secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr
socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau
symtable sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap threading time timeit tkinter token tokenize
tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings wave
weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`
