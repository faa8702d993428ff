/** The M-step in motion: a copy of each piece slides along its row, and another down its column. */
export function pourPieces(table: HTMLTableElement, layer: HTMLElement, duration: number): void {
  const origin = layer.getBoundingClientRect();
  const box = (element: Element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return {
      left: `${x - origin.x}px`,
      top: `${y - origin.y}px`,
      width: `${width}px`,
      height: `${height}px`,
    };
  };
  const topicLines = table.querySelectorAll<HTMLTableRowElement>(".topic");
  const flights = [...table.querySelectorAll<HTMLTableCellElement>(".count")].flatMap((cell) => {
    const inRow = (cell.parentElement as Element).querySelectorAll(".by-row");
    return [...cell.querySelectorAll("i")].flatMap((piece, z) => {
      if (piece.offsetWidth < 2 || piece.offsetHeight === 0) return [];
      return [inRow[z], topicLines[z]?.cells[cell.cellIndex]].map((target, turn) => {
        const to = box(target?.querySelector(".level") as Element);
        return { from: box(piece), to, turn, ink: piece.style.getPropertyValue("--ink") };
      });
    });
  });
  for (const { from, to, turn, ink } of flights) {
    const copy = layer.appendChild(document.createElement("i"));
    copy.style.background = ink;
    const frames = [
      { ...from, opacity: 0.6 },
      { ...to, opacity: 0.4, offset: 0.85 },
      { ...to, opacity: 0 },
    ];
    const timing = {
      duration: duration * 0.55,
      delay: turn * duration * 0.45,
      easing: "ease-in-out",
    };
    copy.animate(frames, timing).onfinish = () => copy.remove();
  }
}
