import {
  BoxGeometry,
  CanvasTexture,
  DirectionalLight,
  EdgesGeometry,
  HemisphereLight,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  Scene,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { type Fold, placeBlocks } from "./twist";

const woods = ["#ecd0a0", "#a66c3a"];
const marks = ["#5fd6c0", "#189c88"];
/** The loose tail fades out over so many blocks. */
const tailShown = 14;

function frontLabel([, height, depth]: Fold["box"]): Mesh {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 96 });
  const pen = canvas.getContext("2d");
  if (pen)
    Object.assign(pen, { font: "700 64px system-ui, sans-serif", fillStyle: "#8a9590", textAlign: "center" }).fillText(
      "front",
      128,
      68,
    );
  const label = new Mesh(
    new PlaneGeometry(1.6, 0.6),
    new MeshBasicMaterial({ map: new CanvasTexture(canvas), transparent: true }),
  );
  label.position.set(0, -height / 2, depth / 2 + 0.45);
  return label.rotateX(-Math.PI / 2);
}

/** Draws a fold in 3D. It paints only when something has changed. */
export class Viewer {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly camera = new PerspectiveCamera(32);
  private readonly controls: OrbitControls;
  private readonly blocks: Mesh<RoundedBoxGeometry, MeshLambertMaterial>[];
  private readonly observer = new ResizeObserver(() => this.resize());

  /** Throws if the browser has no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly fold: Fold,
  ) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    const shape = new RoundedBoxGeometry(0.97, 0.97, 0.97, 2, 0.07);
    // The current run's outline shows through the blocks in front of it.
    const edges = new EdgesGeometry(new BoxGeometry(0.97, 0.97, 0.97));
    const ink = new LineBasicMaterial({ color: "#12c4a7", depthTest: false, transparent: true });
    this.blocks = (fold.steps[0]?.pose ?? []).map(() =>
      new Mesh(shape, new MeshLambertMaterial({ transparent: true })).add(
        Object.assign(new LineSegments(edges, ink), { renderOrder: 1 }),
      ),
    );
    const sun = new DirectionalLight("#ffffff", 1.5);
    sun.position.set(-2, 6, 4);
    const outline = new LineSegments(
      new EdgesGeometry(new BoxGeometry(...fold.box)),
      new LineBasicMaterial({ color: "#8a9590" }),
    );
    this.scene.add(new HemisphereLight("#ffffff", "#8a7a68", 1.9), sun, outline, frontLabel(fold.box), ...this.blocks);
    const side = Math.max(...fold.box);
    this.camera.position.set(1.55 * side, 1.8 * side, 3.25 * side);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { enablePan: false, minDistance: 2 * side, maxDistance: 14 * side });
    this.controls.addEventListener("change", () => this.paint());
    this.controls.saveState();
    this.observer.observe(canvas);
  }

  /** The moment is a step, from 0, or a fraction between two. */
  show(moment: number) {
    for (const [i, { position, rotation, beyond, current }] of placeBlocks(this.fold, moment).entries()) {
      const block = this.blocks[i];
      if (!block) continue;
      block.position.copy(position);
      block.quaternion.copy(rotation);
      block.material.color.set((current ? marks : woods)[i % 2] ?? "");
      block.material.opacity = beyond > 0 ? 0.42 * (1 - beyond / tailShown) : 1;
      block.material.depthWrite = beyond <= 0;
      for (const outline of block.children) outline.visible = current;
      block.visible = beyond < tailShown;
    }
    this.paint();
  }

  orbit(radians: number) {
    this.camera.position.applyAxisAngle(this.camera.up, radians);
    this.controls.update();
  }

  zoom(factor: number) {
    this.camera.position.divideScalar(factor);
    this.controls.update();
  }

  resetView() {
    this.controls.reset();
  }

  dispose() {
    this.observer.disconnect();
    this.controls.dispose();
    this.renderer.dispose();
  }

  private resize() {
    const { clientWidth, clientHeight } = this.canvas;
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / (clientHeight || 1);
    this.camera.updateProjectionMatrix();
    this.paint();
  }

  private paint() {
    this.renderer.render(this.scene, this.camera);
  }
}
