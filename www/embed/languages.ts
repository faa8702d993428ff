// The embed fetches a language as a classic script that lies beside its own, which works from any
// origin and from file://. That script leaves its messages on its own element.
import { setLanguageLoader } from "../messages/languages.ts";

const own = document.currentScript as HTMLScriptElement | null;

setLanguageLoader(
  (language) =>
    new Promise((resolve, reject) => {
      const script: HTMLScriptElement & { messages?: Record<string, unknown> } =
        document.createElement("script");
      script.src = new URL(`plsa-lab.${language}.js`, own?.src).href;
      script.nonce = own?.nonce ?? "";
      script.onload = () => resolve(script.messages ?? {});
      script.onerror = reject;
      document.head.append(script);
      script.remove();
    }),
);
