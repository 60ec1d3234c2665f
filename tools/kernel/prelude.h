// WGSL's types and built-in functions, as far as the kernel uses them. Vectors are clang's own, which have WGSL's
// operators and swizzles and become WebAssembly's SIMD.
#define INLINED static inline __attribute__((always_inline))
#define CALLED static __attribute__((noinline))
#define EXPORTED __attribute__((visibility("default")))

typedef float f32;
typedef int i32;
typedef unsigned u32;

template <class T, int N> using vec = T __attribute__((ext_vector_type(N)));
typedef vec<f32, 2> vec2f;
typedef vec<f32, 3> vec3f;
typedef vec<f32, 4> vec4f;
typedef vec<i32, 3> vec3i;
typedef vec<i32, 4> vec4i;
typedef vec<u32, 4> vec4u;

template <class T, int N> struct array {
  T items[N];
  T& operator[](i32 index) { return items[index]; }
};

template <class To, class From> INLINED To bitcast(From value) { return __builtin_bit_cast(To, value); }

template <class T> INLINED f32 make_f32(T value) { return value; }
template <class T> INLINED i32 make_i32(T value) { return value; }
template <class T> INLINED u32 make_u32(T value) { return value; }
INLINED i32 make_i32(f32 value) { return __builtin_wasm_trunc_saturate_s_i32_f32(value); }

INLINED vec2f make_vec2f(f32 all = 0) { return all; }
INLINED vec2f make_vec2f(f32 x, f32 y) { return {x, y}; }
INLINED vec3f make_vec3f(f32 all = 0) { return all; }
INLINED vec3f make_vec3f(f32 x, f32 y, f32 z) { return {x, y, z}; }
INLINED vec4f make_vec4f(f32 all = 0) { return all; }
INLINED vec4f make_vec4f(f32 x, f32 y, f32 z, f32 w) { return {x, y, z, w}; }
INLINED vec4f make_vec4f(vec4i value) { return __builtin_convertvector(value, vec4f); }
INLINED vec4i make_vec4i(i32 all = 0) { return all; }
INLINED vec4i make_vec4i(i32 x, i32 y, i32 z, i32 w) { return {x, y, z, w}; }
INLINED vec4i make_vec4i(vec4f value) { return __builtin_wasm_trunc_saturate_s_i32x4_f32x4(value); }
INLINED vec4u make_vec4u(u32 all) { return all; }
INLINED vec4f make_vec4f(vec3f xyz, f32 w) {
  vec4f wide = __builtin_shufflevector(xyz, xyz, 0, 1, 2, -1);
  wide.w = w;
  return wide;
}

template <class T> INLINED T select(T no, T yes, bool condition) { return condition ? yes : no; }
template <class T, int N> INLINED vec<T, N> select(vec<T, N> no, vec<T, N> yes, vec<i32, N> condition) {
  return condition ? yes : no;
}

INLINED i32 min(i32 a, i32 b) { return a < b ? a : b; }
INLINED i32 max(i32 a, i32 b) { return a > b ? a : b; }
INLINED f32 min(f32 a, f32 b) { return __builtin_wasm_min_f32(a, b); }
INLINED f32 max(f32 a, f32 b) { return __builtin_wasm_max_f32(a, b); }
template <class T, int N> INLINED vec<T, N> min(vec<T, N> a, vec<T, N> b) { return b < a ? b : a; }
template <class T, int N> INLINED vec<T, N> max(vec<T, N> a, vec<T, N> b) { return a < b ? b : a; }
template <class T> INLINED T clamp(T value, T low, T high) { return min(max(value, low), high); }
template <class T> INLINED T saturate(T value) { return clamp(value, T(0), T(1)); }
template <class T, class Share> INLINED T mix(T a, T b, Share share) { return a + (b - a) * share; }

INLINED f32 abs(f32 value) { return __builtin_fabsf(value); }
INLINED f32 sign(f32 value) { return (value > 0) - (value < 0); }
INLINED f32 floor(f32 value) { return __builtin_floorf(value); }
INLINED f32 sqrt(f32 value) { return __builtin_sqrtf(value); }
INLINED vec2f abs(vec2f value) { return {abs(value.x), abs(value.y)}; }
INLINED vec4f abs(vec4f value) { return __builtin_wasm_abs_f32x4(value); }
INLINED vec4f sqrt(vec4f value) { return __builtin_wasm_sqrt_f32x4(value); }
INLINED vec3f sqrt(vec3f value) { return sqrt(__builtin_shufflevector(value, value, 0, 1, 2, -1)).xyz; }

// These are linked in from wasi-libc, so they give the same bits on every machine.
INLINED f32 sin(f32 angle) { return __builtin_sinf(angle); }
INLINED f32 cos(f32 angle) { return __builtin_cosf(angle); }
INLINED f32 acos(f32 value) { return __builtin_acosf(value); }
INLINED f32 atan2(f32 y, f32 x) { return __builtin_atan2f(y, x); }
INLINED vec3f pow(vec3f base, vec3f power) {
  return {__builtin_powf(base.x, power.x), __builtin_powf(base.y, power.y), __builtin_powf(base.z, power.z)};
}

INLINED f32 dot(vec2f a, vec2f b) { return a.x * b.x + a.y * b.y; }
INLINED f32 dot(vec3f a, vec3f b) {
  vec3f products = a * b;
  return products.x + products.y + products.z;
}
INLINED f32 dot(vec4f a, vec4f b) {
  vec4f products = a * b;
  return (products.x + products.y) + (products.z + products.w);
}
template <class T> INLINED f32 length(T value) { return sqrt(dot(value, value)); }
INLINED vec3f cross(vec3f a, vec3f b) { return (a * b.yzx - a.yzx * b).yzx; }
INLINED vec3f reflect(vec3f incident, vec3f normal) { return incident - normal * (2 * dot(incident, normal)); }
