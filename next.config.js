/** @type {import('next').NextConfig} */
const config = {
  poweredByHeader: false,
  devIndicators: false,
  agentRules: false,
  images: { unoptimized: true },
  // `npm run check` does this; a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
};

export default config;
