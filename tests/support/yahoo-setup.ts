import { awayFromYahoo } from './yahoo';

/** Every test, and every process that one starts, inherits the stand-in's address. */
export default async function setup() {
  Object.assign(process.env, await awayFromYahoo());
}
