import * as cart from "@app/cart";
import "./page.css";

const Total = () => <b>{cart.total()}</b>;

export function Page() {
  return <Total />;
}
