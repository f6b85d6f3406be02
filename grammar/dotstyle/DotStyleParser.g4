// The syntax of a `model_stylesheet` in a DOT pipeline.
parser grammar DotStyleParser;

options { tokenVocab = DotStyleLexer; }

stylesheet : (rules+=styleRule | SEMICOLON)* EOF;

styleRule
    : selectors+=NAME (COMMA selectors+=NAME)*
      OPEN_BRACE (properties+=property | SEMICOLON)* CLOSE_BRACE
    ;

property : key=NAME COLON value=VALUE;
