const { total } = require("./cart");

function Rounder() {
  this.digits = 2;
}

Rounder.prototype.round = function (n) {
  return n.toFixed(this.digits);
};

/** @param {Rounder} rounder */
async function report(rounder) {
  return rounder.round(await total());
}

module.exports = { Rounder, report };
