// The syntax of Rust, as far as an index needs it. Operators have no
// precedence, and any statement may stand wherever an item may.
//
// generate: ordered choice
// generate: flat tree
parser grammar RustParser;

options { tokenVocab = RustLexer; }

file  : (innerAttribute | statement)* EOF;
block : LBRACE (innerAttribute | statement)* RBRACE;

// A block, `if`, `match` or loop ends its statement, unless a method call or `?` follows.
statement
    : (attribute | PUB | QUALIFIER | abi)*
      ( function | struct | enum | trait | impl | typeAlias | constant | module | use | externCrate
      | macroDefinition | let | SEMI
      | blockStatement SEMI?
      | expression SEMI?
      );

blockStatement
    : (block | if | matchOn | loop)
      ((access | QUESTION) (access | arguments | index | QUESTION)* (operator operand | cast)*)?;

let : LET pattern annotation? (ASSIGN expression (ELSE block)?)? SEMI;

attribute      : POUND tokenTree;
innerAttribute : POUND_NOT tokenTree;
tokenTree
    : (LPAREN | LBRACKET | LBRACE | MACRO_OPEN)
      (tokenTree | ~(RPAREN | RBRACKET | RBRACE | MACRO_CLOSE))*
      (RPAREN | RBRACKET | RBRACE | MACRO_CLOSE);
abi : EXTERN STRING?;

// Items

function   : FN NAME typeParameters? parameters result? where? (block | SEMI);
parameters : LPAREN (parameter COMMA?)* RPAREN;
// Before the 2018 edition, a trait's method could give a type and no name.
// Within proptest!, a parameter says where its values come from.
parameter  : attribute* pattern (typeArguments | annotation | IN expression)?;
annotation : COLON type;
result     : ARROW type;

struct      : (STRUCT | UNION) NAME typeParameters? tupleFields? where? (namedFields | SEMI);
enum        : ENUM NAME typeParameters? where? LBRACE (variant COMMA?)* RBRACE;
variant     : attribute* NAME (tupleFields | namedFields)? (ASSIGN expression)?;
namedFields : LBRACE (field COMMA?)* RBRACE;
field       : (attribute | PUB)* NAME annotation;
tupleFields : LPAREN (attribute | PUB | type | COMMA)* RPAREN;

trait     : TRAIT NAME typeParameters? ((COLON | ASSIGN) bounds)? where? (block | SEMI);
impl      : IMPL typeParameters? CONST? type (FOR type)? where? block;
typeAlias : TYPE NAME typeParameters? (COLON bounds)? where? (ASSIGN type where?)? SEMI;
constant  : (CONST | STATIC) (MUT | REF)? NAME annotation (ASSIGN expression)? SEMI;
module    : MOD NAME (block | SEMI);

use         : USE useTree SEMI;
useTree     : COLONS? (NAME (COLONS useTree | AS NAME)? | STAR | LBRACE (useTree COMMA?)* RBRACE);
externCrate : EXTERN_CRATE NAME (AS NAME)? SEMI;

// Macros. Their arguments are mostly code, so each part is tried as a statement.

macroDefinition : MACRO_RULES NOT NAME macroArguments | MACRO NAME tokenTree tokenTree?;
macroCall       : NOT macroArguments;
macroArguments  : MACRO_OPEN (COMMA | macroPart | macroArguments | ~MACRO_CLOSE)* MACRO_CLOSE;
macroPart       : statement;

// Generics

typeParameters : LT (attribute | LIFETIME (COLON bounds)? | typeParameter | COMMA)* GT;
typeParameter  : CONST? NAME (COLON bounds)? (ASSIGN (type | constArgument))?;
typeArguments  : LT (LIFETIME | type (ASSIGN (type | constArgument) | COLON bounds)? | constArgument | COMMA)* GT;
constArgument  : block | MINUS? NUMBER | CHARACTER | STRING;
where          : WHERE (predicate COMMA?)*;
predicate      : (LIFETIME | type) COLON bounds;
bounds         : (bound (PLUS bound?)*)?;
bound          : LIFETIME | USE typeArguments | (QUESTION | SIGIL | CONST | QUALIFIER | LBRACKET CONST RBRACKET)* type;

// Types

type
    : (AMPERSAND LIFETIME? MUT? | STAR (CONST | MUT) | FOR typeParameters | QUALIFIER | abi)*
      ( typePath macroCall? | tupleType | arrayType | functionType | (DYN | IMPL) bounds
      | NOT typePath? // never, or a trait that is not implemented
      | RANGE | OPEN_RANGE
      );

typePath      : (qualifiedType | COLONS? NAME) (COLONS NAME? | typeArguments)* callSugar?;
qualifiedType : LT type (AS type)? GT;
callSugar     : tupleType result?; // of Fn(A) -> B
tupleType     : LPAREN (attribute | type | COLON | COMMA)* RPAREN;
arrayType     : LBRACKET type (SEMI expression)? RBRACKET;
functionType  : FN callSugar;

// Patterns

pattern : BAR? simplePattern (BAR simplePattern)*;
simplePattern
    : (AMPERSAND | LIFETIME | REF | MUT | QUALIFIER | MINUS | RANGE)*
      ( path (tuplePattern | structPattern | macroCall | AT simplePattern)?
      | tuplePattern | slicePattern | NUMBER DOT? | CHARACTER | STRING | OPEN_RANGE | block
      ) (RANGE simplePattern | OPEN_RANGE)?;

tuplePattern  : LPAREN (pattern | COMMA)* RPAREN;
slicePattern  : LBRACKET (pattern | COMMA)* RBRACKET;
structPattern : LBRACE (attribute | fieldPattern | OPEN_RANGE | COMMA)* RBRACE;
fieldPattern  : (REF | MUT | QUALIFIER)* (NAME | NUMBER) (COLON pattern)?;

// Expressions

expression : operand (operator operand | cast | OPEN_RANGE)*;
operand
    : (AMPERSAND | MUT | CONST | STAR | MINUS | NOT | RANGE | QUALIFIER | attribute)*
      ( path (macroCall | fields)? | NUMBER | CHARACTER | STRING | OPEN_RANGE
      | group | array | block | if | matchOn | loop | closure | jump | letTest
      ) (access | arguments | index | QUESTION)*;

// The same before a block, where `Name {` starts no struct literal.
condition : bareOperand (operator bareOperand | cast | OPEN_RANGE)*;
bareOperand
    : (AMPERSAND | MUT | CONST | STAR | MINUS | NOT | RANGE | QUALIFIER)*
      ( path macroCall? | NUMBER | CHARACTER | STRING | OPEN_RANGE
      | group | array | block | if | matchOn | loop | closure | jump | letTest
      ) (access | arguments | index | QUESTION)*;

operator
    : OPERATOR | ASSIGN | AMPERSAND | BAR | BARS | MINUS | PLUS | STAR | RANGE
    | LT (LT | OPERATOR)? | GT+ ASSIGN?;
cast : AS type;

path      : (qualifiedType | COLONS? NAME) (COLONS (NAME | typeArguments))*;
access    : DOT (NAME (COLONS typeArguments)? | NUMBER)?;
arguments : LPAREN (expression | COMMA)* RPAREN;
index     : LBRACKET expression RBRACKET;
group     : LPAREN (expression | COMMA)* RPAREN;
array     : LBRACKET (expression | COMMA | SEMI)* RBRACKET;

fields     : LBRACE (attribute | fieldValue | RANGE expression | OPEN_RANGE | COMMA)* RBRACE;
fieldValue : (NAME | NUMBER) (COLON expression)?;

closure          : (BARS | BAR (closureParameter COMMA?)* BAR) (result block | expression);
closureParameter : attribute* simplePattern annotation?;
jump             : RETURN expression? | BREAK LIFETIME? expression? | CONTINUE LIFETIME?;

if      : IF condition block (ELSE (if | block))?;
letTest : LET pattern ASSIGN bareOperand;
loop    : LIFETIME COLON (loop | block) | (LOOP | WHILE condition | FOR pattern IN condition) block;
matchOn : MATCH condition LBRACE (attribute | innerAttribute | arm)* RBRACE;
arm     : pattern (IF expression)? FAT_ARROW (QUALIFIER* (blockStatement | expression)) COMMA?;
