"""Soft keywords, f-strings and layout."""
type Pair[T] = tuple[T, T]
match = 1

@cache
async def show[T](a: "Pair[T]", /, *rest) -> str:
    match a:
        case [first, _] if first: return f"{first!r:>{match}} {{{a["k"]}"
    with (open(a) as f,
          lock): pass
    return [x async for x in rest if (y := x)]
