// WGSL's types and built-in functions, as far as the kernel uses them.
#define INLINED static inline __attribute__((always_inline))
#define CALLED static __attribute__((noinline))
#define EXPORTED __attribute__((visibility("default")))

typedef float f32;
typedef int i32;
typedef unsigned u32;

template <class T, int N> struct array {
  T items[N];
  T& operator[](i32 index) { return items[index]; }
};

template <class To, class From> INLINED To bitcast(From value) { return __builtin_bit_cast(To, value); }
template <class T> INLINED T select(T no, T yes, bool condition) { return condition ? yes : no; }

// Scalars.

template <class T> INLINED f32 make_f32(T value) { return value; }
template <class T> INLINED i32 make_i32(T value) { return value; }
template <class T> INLINED u32 make_u32(T value) { return value; }
INLINED i32 make_i32(f32 value) { return __builtin_wasm_trunc_saturate_s_i32_f32(value); }

INLINED i32 min(i32 a, i32 b) { return a < b ? a : b; }
INLINED i32 max(i32 a, i32 b) { return a > b ? a : b; }
INLINED f32 min(f32 a, f32 b) { return __builtin_wasm_min_f32(a, b); }
INLINED f32 max(f32 a, f32 b) { return __builtin_wasm_max_f32(a, b); }
INLINED i32 countLeadingZeros(i32 value) { return value ? __builtin_clz(value) : 32; }
INLINED f32 abs(f32 value) { return __builtin_fabsf(value); }
INLINED f32 sign(f32 value) { return (value > 0) - (value < 0); }
INLINED f32 floor(f32 value) { return __builtin_floorf(value); }
INLINED f32 sqrt(f32 value) { return __builtin_sqrtf(value); }
// These are linked in from wasi-libc, so they give the same bits on every machine.
INLINED f32 sin(f32 angle) { return __builtin_sinf(angle); }
INLINED f32 cos(f32 angle) { return __builtin_cosf(angle); }
INLINED f32 exp(f32 value) { return __builtin_expf(value); }
INLINED f32 acos(f32 value) { return __builtin_acosf(value); }
INLINED f32 atan2(f32 y, f32 x) { return __builtin_atan2f(y, x); }
INLINED f32 pow(f32 base, f32 power) { return __builtin_powf(base, power); }

// Vectors of four are clang's own, which have WGSL's operators and become WebAssembly's SIMD.

template <class T> using vec4 = T __attribute__((ext_vector_type(4)));
typedef vec4<f32> vec4f;
typedef vec4<i32> vec4i;
typedef vec4<u32> vec4u;

INLINED vec4f make_vec4f(f32 all = 0) { return all; }
INLINED vec4f make_vec4f(f32 x, f32 y, f32 z, f32 w) { return {x, y, z, w}; }
INLINED vec4f make_vec4f(vec4i value) { return __builtin_convertvector(value, vec4f); }
INLINED vec4f make_vec4f(vec4u value) { return __builtin_convertvector(value, vec4f); }
INLINED vec4i make_vec4i(i32 all = 0) { return all; }
INLINED vec4i make_vec4i(i32 x, i32 y, i32 z, i32 w) { return {x, y, z, w}; }
INLINED vec4i make_vec4i(vec4f value) { return __builtin_wasm_trunc_saturate_s_i32x4_f32x4(value); }
INLINED vec4u make_vec4u(u32 all) { return all; }

template <int X, int Y, int Z, int W, class T> INLINED vec4<T> swizzle(vec4<T> value) {
  return __builtin_shufflevector(value, value, X, Y, Z, W);
}
template <class T> INLINED vec4<T> select(vec4<T> no, vec4<T> yes, vec4i condition) { return condition ? yes : no; }
template <class T> INLINED vec4<T> min(vec4<T> a, vec4<T> b) { return b < a ? b : a; }
template <class T> INLINED vec4<T> max(vec4<T> a, vec4<T> b) { return a < b ? b : a; }
INLINED bool any(vec4i condition) { return __builtin_wasm_any_true_v128((signed char __attribute__((vector_size(16))))condition); }
INLINED vec4f abs(vec4f value) { return __builtin_wasm_abs_f32x4(value); }
INLINED vec4f sqrt(vec4f value) { return __builtin_wasm_sqrt_f32x4(value); }
INLINED f32 dot(vec4f a, vec4f b) {
  vec4f products = a * b;
  return (products.x + products.y) + (products.z + products.w);
}

// Vectors of two are a pair of scalars.

struct vec2f {
  f32 x, y;
};

struct vec2i {
  i32 x, y;
};

INLINED vec2i make_vec2i(i32 x, i32 y) { return {x, y}; }
INLINED vec2f make_vec2f(f32 all = 0) { return {all, all}; }
INLINED vec2f make_vec2f(f32 x, f32 y) { return {x, y}; }
template <int X, int Y, class T> INLINED vec2f swizzle(T value) { return {value[X], value[Y]}; }
INLINED vec2f abs(vec2f value) { return {abs(value.x), abs(value.y)}; }
INLINED f32 dot(vec2f a, vec2f b) { return a.x * b.x + a.y * b.y; }

// Vectors of three have a fourth lane that is never read. Clang's own would leave it undefined, and V8 knows no quick
// way to do the shuffles that come of that.

struct vec3f {
  vec4f lanes;
  f32 operator[](i32 lane) const { return lanes[lane]; }
  f32 first() const { return lanes.x; }
  f32 second() const { return lanes.y; }
  f32 third() const { return lanes.z; }
  __declspec(property(get = first)) f32 x;
  __declspec(property(get = second)) f32 y;
  __declspec(property(get = third)) f32 z;
};

INLINED vec3f make_vec3f(f32 all = 0) { return {make_vec4f(all)}; }
INLINED vec3f make_vec3f(f32 x, f32 y, f32 z) { return {{x, y, z, x}}; }
INLINED vec4f make_vec4f(vec3f xyz, f32 w) {
  xyz.lanes.w = w;
  return xyz.lanes;
}
template <int X, int Y, int Z> INLINED vec3f swizzle(vec4f value) { return {swizzle<X, Y, Z, 3>(value)}; }
template <int X, int Y, int Z> INLINED vec3f swizzle(vec3f value) { return swizzle<X, Y, Z>(value.lanes); }
INLINED vec3f operator-(vec3f value) { return {-value.lanes}; }
INLINED vec4i operator>(vec3f a, vec3f b) { return a.lanes > b.lanes; }
INLINED vec4i operator<=(vec3f a, vec3f b) { return a.lanes <= b.lanes; }
INLINED vec3f select(vec3f no, vec3f yes, vec4i condition) { return {condition ? yes.lanes : no.lanes}; }
INLINED vec3f select(vec3f no, vec3f yes, bool condition) { return {condition ? yes.lanes : no.lanes}; }
INLINED vec3f min(vec3f a, vec3f b) { return {min(a.lanes, b.lanes)}; }
INLINED vec3f max(vec3f a, vec3f b) { return {max(a.lanes, b.lanes)}; }
INLINED vec3f sqrt(vec3f value) { return {sqrt(value.lanes)}; }

#define OPERATOR(SIGN) \
  INLINED vec2f operator SIGN(vec2f a, vec2f b) { return {a.x SIGN b.x, a.y SIGN b.y}; } \
  INLINED vec2f operator SIGN(vec2f a, f32 b) { return a SIGN make_vec2f(b); } \
  INLINED vec3f operator SIGN(vec3f a, vec3f b) { return {a.lanes SIGN b.lanes}; } \
  INLINED vec3f operator SIGN(vec3f a, f32 b) { return a SIGN make_vec3f(b); }
OPERATOR(+) OPERATOR(-) OPERATOR(*) OPERATOR(/)

// For any of them.

INLINED f32 saturate(f32 value) { return min(max(value, 0.f), 1.f); }
INLINED vec3f saturate(vec3f value) { return min(max(value, make_vec3f(0)), make_vec3f(1)); }
INLINED vec4f saturate(vec4f value) { return min(max(value, make_vec4f(0)), make_vec4f(1)); }
template <class T> INLINED T clamp(T value, T low, T high) { return min(max(value, low), high); }
template <class T, class Share> INLINED T mix(T a, T b, Share share) { return a + (b - a) * share; }
INLINED f32 dot(vec3f a, vec3f b) {
  vec3f products = a * b;
  return products.x + products.y + products.z;
}
template <class T> INLINED f32 length(T value) { return sqrt(dot(value, value)); }
INLINED vec3f pow(vec3f a, vec3f b) { return make_vec3f(pow(a.x, b.x), pow(a.y, b.y), pow(a.z, b.z)); }
INLINED vec3f cross(vec3f a, vec3f b) {
  return make_vec3f(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
INLINED vec3f reflect(vec3f incident, vec3f normal) { return incident - normal * (2 * dot(incident, normal)); }
