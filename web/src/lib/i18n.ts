// Texts are written in English where they are used. Each must have an entry in a Chinese table, or tsc objects.

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag)) ?? 'en';
export const isChinese = preferred.startsWith('zh');
export const locale = isChinese ? 'zh-CN' : preferred.replace(/@.*/, '');

export function translator<English extends string>(chinese: Record<English, string>) {
  return (text: English, values: Record<string, string | number> = {}): string =>
    (isChinese ? chinese[text] : text).replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name] ?? '';
      return typeof value === 'number' ? value.toLocaleString(locale) : value;
    });
}

export const count = (value: number) => value.toLocaleString(locale);
