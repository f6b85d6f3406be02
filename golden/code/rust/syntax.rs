#![allow(unused)]

/// Reads /* nested /* comments */ */ and raw strings.
#[cfg(all(unix, not(feature = "tiny")))]
pub(crate) async unsafe fn r#try<'a, T: ?Sized + Fn(u8) -> u8>(f: &'a T) -> Vec<Vec<u8>>
where
    T: Send,
{
    let Some(Point { x: 0..=9, y }) = find(r#"a "b""#, b'\'', 1.max(2)) else { return vec![] };
    'outer: while let [first, ..] = &y[1..] && first < limit {
        assert!(matches!(first.0.1, Kind::A if ok()), "{}", <T as Named>::name());
    }
    y.iter().map(|&(a, _)| a as u8 >> 1).collect::<Vec<_>>()
}

macro_rules! twice {
    ($e:expr) => { $crate::run($e) + $e };
}
