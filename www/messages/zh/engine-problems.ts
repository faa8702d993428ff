import type { Pack } from "../pack.ts";

export const engineProblems: Pack["engineProblems"] = {
  cancelled: () => "已取消。",
  "engine-stopped": () =>
    "计算意外中止，可能是内存不足。输入仍然保留：请重试，或改用更小的表或 K。",
  "wasm-unavailable": () =>
    "此处无法运行 WebAssembly。需要 Chrome 111、Firefox 113、Safari 16.4 或更高版本，且页面的内容安全策略（CSP）允许 'wasm-unsafe-eval'。",
  "download-failed": ({ asset }) => `无法下载 ${asset}。请检查网络连接后重试。`,
  "not-included": ({ asset }) => `为减小体积，这份 PLSA Lab 不含 ${asset}。请使用完整版网站。`,
  "bad-argument": ({ detail }) => `参数类型不正确：${detail}`,
};
