package resolve

import (
	"slices"
	"strings"

	"dipgen/internal/form/fact"
)

// The names that are known to come from outside a Rust repository, and the calls that its traits make for a program.

// standardRoots may start a path without being a dependency.
var standardRoots = words(`
	std core alloc proc_macro test clippy rustfmt bool char str f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64
	u128 usize`)

var prelude = words(`
	AsMut AsRef Box Clone Copy Debug Default DoubleEndedIterator Drop Eq Err ExactSizeIterator Extend Fn FnMut
	FnOnce From FromIterator Hash Into IntoIterator Iterator None Ok Option Ord PartialEq PartialOrd Result Send
	Sized Some String Sync ToOwned ToString TryFrom TryInto Unpin Vec drop size_of`)

// standardMethods are common in the standard library, or come with a derive. On a
// receiver whose type is known, one that the repository does not give it is the library's.
var standardMethods = words(`
	abs all and_then any append as_bytes as_deref as_deref_mut as_mut as_os_str as_path as_ptr as_ref as_secs
	as_slice as_str back borrow borrow_mut bytes chain chars chunks clamp clear clone cloned cmp collect concat
	contains contains_key context copied copy_from_slice count dedup default deref deref_mut deserialize display
	drain elapsed ends_with entry enumerate eq err exists expect extend extend_from_slice extension file_name
	fill filter filter_map find find_map first flat_map flatten flush fmt fold for_each from from_iter from_str
	front get get_mut get_or_init get_or_insert_with hash insert inspect inspect_err into into_inner into_iter
	into_owned is_dir is_empty is_err is_file is_none is_ok is_some is_some_and iter iter_mut join keys kind
	last len lines load lock map map_err map_or map_or_else max max_by_key min min_by_key ne new next nth ok
	ok_or ok_or_else or or_default or_else or_insert or_insert_with parent parse partial_cmp peek peekable pop
	pop_back pop_front position pow push push_back push_front push_str read read_exact read_to_end
	read_to_string recv remove repeat replace reserve resize retain rev reverse rsplit saturating_add
	saturating_sub send serialize set skip skip_while sort sort_by sort_by_key sort_unstable split split_at
	split_once split_whitespace splitn starts_with store strip_prefix strip_suffix sum swap take take_while then
	then_some to_lowercase to_owned to_path_buf to_str to_string to_string_lossy to_uppercase to_vec transpose
	trim trim_end trim_start truncate try_from try_into unwrap unwrap_err unwrap_or unwrap_or_default
	unwrap_or_else upgrade values values_mut windows with_capacity with_context write write_all write_fmt
	write_str zip`)

// leaves is certain of the items of a dependency, and of the standard methods of a
// value. Any other method may be reached through a Deref or an impl that is not read.
func (rs *rust) leaves(foreign, _ *value) bool {
	owner := foreign.self
	switch {
	case owner == nil, owner.foreign() && owner.kind == kindType && !fact.IsCapitalised(owner.name):
		return true
	case owner.ref().Symbol != 0 && rs.isWrittenFor(rs.symbol(owner.ref()).Name, foreign.name):
		return false
	case owner.kind == kindType:
	case owner.foreign() && !prelude.has(owner.name) && !knownGenerics.has(owner.name) && holdsOwnType(owner):
		return false
	}
	return standardMethods.has(foreign.name)
}

// isWrittenFor reports whether some impl gives a method to a type of this name.
func (rs *rust) isWrittenFor(typeName, method string) bool {
	return slices.ContainsFunc(rs.membersNamed(method), func(b binding) bool {
		return b.symbol().Owner == typeName && b.scope().Bases == 0
	})
}

var knownGenerics = words(`
	slice Arc Rc Weak Cow Pin Cell RefCell OnceCell OnceLock Mutex RwLock Guard Entry Peekable Range Sender
	Receiver HashMap HashSet BTreeMap BTreeSet IndexMap IndexSet DashMap VecDeque BinaryHeap SmallVec
	UnboundedSender UnboundedReceiver`)

func holdsOwnType(generic *value) bool {
	return slices.ContainsFunc(generic.args, func(arg *value) bool { return arg != nil && arg.file != nil })
}

// calledFromOutside holds for each method of a foreign trait.
func (rs *rust) calledFromOutside(method binding) likelihood {
	if trait := rs.traitOf(method); method.scope().Bases != 0 && (trait == nil || trait.file == nil) {
		return surely
	}
	return never
}

// implicit finds a method only in the impl of a foreign trait, since that is what an operator or a macro calls.
func (rs *rust) implicit(receiver *value, q query) (methods []found) {
	trait := ""
	switch q.name {
	case "from", "try_from":
		return rs.conversionsOf(receiver, q.name)
	case "fmt":
		trait = "Display"
	case fact.DebugFormat:
		trait, q.name = "Debug", "fmt"
	}
	for receiver != nil && isPointer(receiver) {
		receiver = receiver.arg(0)
	}
	if !receiver.is(kindInstance) || receiver.file == nil {
		return nil
	}
	for _, method := range rs.extensions(receiver, q.name) {
		if of := rs.traitOf(method); of.foreign() && (trait == "" || of.name == trait) && rs.builtTogether(q, method.ref()) {
			methods = append(methods, found{binding: method})
		}
	}
	if trait == "Debug" && methods == nil {
		return []found{{}} // it is derived, and Display is not to be tried
	}
	return oneOf(methods)
}

// conversionsOf returns the impls of From or TryFrom that take a value, of which `into()` or `?` runs one.
func (rs *rust) conversionsOf(source *value, name string) (methods []found) {
	if !source.is(kindInstance) || source.file == nil && !strings.HasSuffix(source.name, "Error") {
		return nil
	}
	for _, method := range rs.membersNamed(name) {
		if method.file.rules != rs.language || !rs.traitOf(method).foreign() {
			continue
		}
		if taken := rs.parameterOf(rs.valueOfBinding(method), 0); taken != nil && taken.key() == source.key() {
			m := found{binding: method}
			if source.isNamed("Error") { // many crates have one of that name
				m.doubt = probably
			}
			methods = append(methods, m)
		}
	}
	return oneOf(methods)
}

// oneOf makes a guess of each of several methods.
func oneOf(methods []found) []found {
	for i := range methods {
		if len(methods) > 1 {
			methods[i].doubt = probably
		}
	}
	return methods
}
