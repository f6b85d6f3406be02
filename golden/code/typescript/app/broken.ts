function before() {
  const half = (1 + ;
  after();
}

function after() {}
