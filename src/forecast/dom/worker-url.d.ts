/** Vite bundles such a module as a worker, and gives the URL of its script. */
declare module "*.ts?worker&url" {
  const url: string;
  export default url;
}
