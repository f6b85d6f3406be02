mod disk;

pub use disk::Disk;

/// Keeps items by key.
pub trait Store {
    type Item;

    fn load(&self, key: &str) -> Option<Self::Item>;

    fn has(&self, key: &str) -> bool {
        self.load(key).is_some()
    }
}

#[macro_export]
macro_rules! key {
    ($name:ident) => { stringify!($name) };
}
