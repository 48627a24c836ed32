import hooks from 'eslint-plugin-react-hooks';
import typescript from 'typescript-eslint';

export default typescript.config({ ignores: ['src/api/schema.ts'] }, typescript.configs.strictTypeChecked, {
  languageOptions: { parserOptions: { projectService: true } },
  plugins: { 'react-hooks': hooks },
  rules: {
    'react-hooks/rules-of-hooks': 'error',
    'react-hooks/exhaustive-deps': 'error',
    '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    'no-restricted-syntax': [
      'error',
      { selector: '[name=/^(dangerouslySetInnerHTML|innerHTML)$/]', message: "Users' text must stay text." },
    ],
  },
});
