import { existsSync } from 'node:fs';

const SWIFTSHADER = '/usr/lib/chromium/vk_swiftshader_icd.json';

/** Points WebGPU at the software Vulkan adapter in Debian's Chromium, unless an adapter is already named. */
export function useSoftwareAdapter(): void {
  if (process.env.VK_ICD_FILENAMES) return;
  if (!existsSync(SWIFTSHADER)) {
    throw new Error("Install Debian's chromium and libvulkan1, or name a Vulkan driver in VK_ICD_FILENAMES.");
  }
  process.env.VK_ICD_FILENAMES = SWIFTSHADER;
}
