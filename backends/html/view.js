"use strict";

// View pans and zooms the picture within the stage.
class View {
  constructor(stage) {
    this.stage = stage;
    this.svg = stage.querySelector("svg");
    this.width = this.svg.viewBox.baseVal.width;
    this.height = this.svg.viewBox.baseVal.height;
    this.pointers = new Map();
    this.dragged = false; // whether the last press moved, and so was no click
    this.fit();

    new ResizeObserver(() => this.apply()).observe(stage);
    stage.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    stage.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.move(event));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", (event) => this.release(event));
  }

  // apply shows the picture at this.scale, with the point (this.x, this.y) in the middle.
  apply() {
    const width = this.stage.clientWidth / this.scale;
    const height = this.stage.clientHeight / this.scale;
    this.x = Math.min(Math.max(this.x, 0), this.width);
    this.y = Math.min(Math.max(this.y, 0), this.height);
    this.svg.setAttribute("viewBox", `${this.x - width / 2} ${this.y - height / 2} ${width} ${height}`);
  }

  fittingScale() {
    return Math.min(this.stage.clientWidth / this.width, this.stage.clientHeight / this.height, 1.25) || 1;
  }

  fit() {
    this.scale = this.fittingScale();
    this.x = this.width / 2;
    this.y = this.height / 2;
    this.apply();
  }

  // pan moves the view by screen pixels.
  pan(dx, dy) {
    this.x += dx / this.scale;
    this.y += dy / this.scale;
    this.apply();
  }

  // zoom keeps the screen point `about` still, or else the middle.
  zoom(factor, about) {
    const { dx, dy } = about ? this.offset(about.clientX, about.clientY) : { dx: 0, dy: 0 };
    const scale = Math.min(Math.max(this.scale * factor, this.fittingScale() / 2), 4);
    this.x += dx / this.scale - dx / scale;
    this.y += dy / this.scale - dy / scale;
    this.scale = scale;
    this.apply();
  }

  // reveal brings an element into view, large enough to read.
  reveal(element) {
    const readable = 0.8;
    const box = element.getBoundingClientRect();
    const { dx, dy } = this.offset(box.left + box.width / 2, box.top + box.height / 2);
    const inSight = Math.abs(dx) + box.width / 2 < this.stage.clientWidth * 0.48 &&
      Math.abs(dy) + box.height / 2 < this.stage.clientHeight * 0.48;
    if (!inSight || this.scale < readable) {
      this.pan(dx, dy);
      this.zoom(Math.max(readable / this.scale, 1));
      this.fill();
    }
  }

  // fill moves the picture so that as little of the stage as possible is empty.
  fill() {
    const within = (middle, seen, whole) => seen > whole ? whole / 2 : Math.min(Math.max(middle, seen / 2), whole - seen / 2);
    this.x = within(this.x, this.stage.clientWidth / this.scale, this.width);
    this.y = within(this.y, this.stage.clientHeight / this.scale, this.height);
    this.apply();
  }

  // offset returns how far a screen point is from the middle of the stage.
  offset(x, y) {
    const box = this.stage.getBoundingClientRect();
    return { dx: x - box.left - box.width / 2, dy: y - box.top - box.height / 2 };
  }

  wheel(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 20;
    if (event.ctrlKey || event.metaKey) { // a pinch on a touchpad arrives this way too
      this.zoom(Math.exp(-Math.min(Math.max(event.deltaY * unit, -30), 30) / 100), event);
    } else {
      this.pan(event.deltaX * unit, event.deltaY * unit);
    }
  }

  press(event) {
    if (event.button === 0) {
      this.dragged = false;
      this.pointers.set(event.pointerId, event);
    }
  }

  move(event) {
    const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const last = this.pointers.get(event.pointerId);
    if (!last || (!this.dragged && distance(last, event) < 4)) return;
    this.dragged = true;
    this.stage.classList.add("dragging");
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    if (other) {
      this.zoom(distance(event, other) / Math.max(distance(last, other), 1), other);
    } else {
      this.pan(last.clientX - event.clientX, last.clientY - event.clientY);
    }
    this.pointers.set(event.pointerId, event);
  }

  release(event) {
    this.pointers.delete(event.pointerId);
    this.stage.classList.remove("dragging");
  }
}
