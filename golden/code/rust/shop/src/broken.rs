fn before() {
    let half = (1 + ;
    after();
}

fn after() {}
