# Configures only where the system has all that Cursus needs.
cmake_minimum_required(VERSION 3.25)
project(Probe LANGUAGES CXX)
include(../../cmake/dependencies.cmake)
