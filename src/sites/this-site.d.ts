/* `modules/site-scripts.ts` points these at the folder of the site that a content script is built for. */

declare module 'this-site' {
  const site: import('./site').Site;
  export default site;
}

declare module 'this-site/page' {
  const page: import('./site').SitePage;
  export default page;
}
