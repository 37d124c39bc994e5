// Draws a part with three.js. A browser allows few WebGL contexts, so every preview shares one and copies the picture.
import {
  AmbientLight,
  BufferAttribute,
  BufferGeometry,
  DirectionalLight,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshLambertMaterial,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Examined } from '../../solids/examine.ts';
import type { Size } from '../plan/camera.ts';

/** In degrees: faces that meet at more than this have an edge between them. */
const CREASE = 20;
const MARGIN = 1.15;

/** In radians. With no turn, the eye is to the south. */
export interface Orbit {
  turn: number;
  tilt: number;
  zoom: number;
}

export const FIRST_ORBIT: Orbit = { turn: 0.45, tilt: 0.7, zoom: 1 };

export interface Picture {
  draw(canvas: HTMLCanvasElement, size: Size, orbit: Orbit): void;
  dispose(): void;
}

let shared: WebGLRenderer | undefined;

function sharedRenderer(): WebGLRenderer | undefined {
  if (shared && !shared.getContext().isContextLost()) return shared;
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  shared = context ? new WebGLRenderer({ canvas, context, alpha: true }) : undefined;
  return shared;
}

function aim(camera: OrthographicCamera, { turn, tilt }: Orbit, reach: number): void {
  camera.position.set(Math.sin(turn) * Math.cos(tilt), -Math.cos(turn) * Math.cos(tilt), Math.sin(tilt));
  camera.position.multiplyScalar(2 * reach);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
}

/** Undefined where there is no WebGL. */
export function pictureOf({ points, triangles, size }: Examined): Picture | undefined {
  if (!sharedRenderer()) return undefined;
  const indexed = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(points, 3))
    .setIndex(new BufferAttribute(triangles, 1));
  const faces = new Mesh(
    toCreasedNormals(indexed, (CREASE * Math.PI) / 180),
    new MeshLambertMaterial({ polygonOffset: true, polygonOffsetFactor: 1, polygonOffsetUnits: 1 }),
  );
  const edges = new LineSegments(new EdgesGeometry(indexed, CREASE), new LineBasicMaterial());
  const reach = Math.hypot(...size);
  const camera = new OrthographicCamera(-1, 1, 1, -1, reach, 3 * reach);
  camera.up.set(0, 0, 1);
  const light = new DirectionalLight(0xffffff, 2.1);
  light.position.set(-reach, 2 * reach, -0.5 * reach);
  const scene = new Scene().add(faces, edges, camera.add(light), new AmbientLight(0xffffff, 1.1));

  // It is fitted once, so that it does not swell and shrink as it turns.
  aim(camera, FIRST_ORBIT, reach);
  const [seen, point] = [new Vector3(), new Vector3()];
  for (let at = 0; at < points.length; at += 3) {
    const { x, y } = point.fromArray(points, at).applyMatrix4(camera.matrixWorldInverse);
    seen.max(point.set(Math.abs(x), Math.abs(y), 0));
  }

  return {
    draw(canvas, { width, height }, orbit) {
      const [renderer, style] = [sharedRenderer(), getComputedStyle(canvas)];
      if (!renderer) return;
      faces.material.color.set(style.getPropertyValue('--solid-face').trim());
      edges.material.color.set(style.getPropertyValue('--solid-edge').trim());
      const scale = (MARGIN * Math.max(seen.x / width, seen.y / height)) / orbit.zoom;
      Object.assign(camera, {
        left: -scale * width,
        right: scale * width,
        top: scale * height,
        bottom: -scale * height,
      });
      camera.updateProjectionMatrix();
      aim(camera, orbit, reach);
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
      renderer.setSize(canvas.width, canvas.height, false);
      renderer.render(scene, camera);
      canvas.getContext('2d')?.drawImage(renderer.domElement, 0, 0);
    },
    dispose() {
      for (const used of [faces.geometry, faces.material, edges.geometry, edges.material]) used.dispose();
    },
  };
}
