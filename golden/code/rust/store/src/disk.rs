use super::*;

pub struct Disk<T> {
    pub items: Vec<T>,
}

impl<T> Disk<T> {
    pub fn open() -> std::io::Result<Self> {
        lock();
        Ok(Disk { items: Vec::new() })
    }
}

impl<T: Clone> Store for Disk<T> {
    type Item = T;

    fn load(&self, _: &str) -> Option<T> {
        self.items.first().cloned()
    }
}

#[cfg(not(feature = "locks"))]
fn lock() {}

#[cfg(feature = "locks")]
fn lock() {}
