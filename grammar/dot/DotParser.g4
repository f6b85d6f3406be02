// The syntax of Graphviz's DOT, and of the pipelines that Attractor runtimes
// write in it.
//
// What an attribute means is the field table's business (ir/fields.go). A
// `condition` and a `model_stylesheet` have grammars of their own, in
// ../dotcondition and ../dotstyle.
parser grammar DotParser;

options { tokenVocab = DotLexer; }

// generate: ordered choice

file : graphs+=graph+ EOF;

graph : strict=STRICT? keyword=(DIGRAPH | GRAPH) name=id? body=block;

block : OPEN_BRACE (statement | SEMICOLON)* CLOSE_BRACE;

// A chain of one end declares nodes, or is a subgraph. Before `=`, the end must
// be a single name: that of a graph attribute.
statement
    : keyword=(GRAPH | NODE | EDGE) lists+=attributeList+
    | ends+=end (EQUALS assigned=value | (arrows+=(ARROW | DASHES) ends+=end)* lists+=attributeList*)
    ;

end : nodes+=node (COMMA nodes+=node)* | group=subgraph;

node : name=id (COLON port+=id (COLON port+=id)?)?;

subgraph : (SUBGRAPH name=id?)? body=block;

attributeList : OPEN_BRACKET (attributes+=attribute (COMMA | SEMICOLON)?)* CLOSE_BRACKET;

attribute : key=id EQUALS assigned=value;

// Pipelines also leave `summary:high` and keywords unquoted.
value
    : parts+=id (COLON parts+=id)*
    | STRICT | DIGRAPH | SUBGRAPH | GRAPH | NODE | EDGE
    ;

id : WORD | (STRING | HTML) (PLUS (STRING | HTML))*;
