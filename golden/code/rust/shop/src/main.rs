mod broken;

use storage::{key, Disk, Store};

#[derive(Clone)]
struct Item(u32);

impl Item {
    fn price(&self) -> u32 {
        self.0
    }
}

fn stocked(store: &dyn Store<Item = Item>) -> bool {
    store.load(key!(tea)).is_some()
}

fn main() -> std::io::Result<()> {
    let disk = Disk::<Item>::open()?;
    let total: u32 = disk.items.iter().map(|item| item.price()).sum();
    if let Some(item) = disk.load("tea") {
        println!("{} {total} {}", item.price(), disk.has("tea"));
    }
    Ok(())
}

#[test]
fn is_stocked() {
    assert!(stocked(&Disk::open().unwrap()));
}
