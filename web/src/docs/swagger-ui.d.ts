// The package's index would bring in a preset that is not used.
declare module 'swagger-ui-dist/swagger-ui-bundle' {
  export { SwaggerUIBundle as default } from 'swagger-ui-dist';
}
